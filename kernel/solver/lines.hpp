// The commonest way to write a puzzle in Python: a string of 81 digits and dots. Reading it in
// Python would take half as long as solving it.
#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>

namespace ninefold {

// False for any other object, which is left to the readers.
inline bool read_line(nanobind::handle line, uint8_t* __restrict cells) {
  if (!PyUnicode_CheckExact(line.ptr()) || PyUnicode_GetLength(line.ptr()) != 81) return false;
  const char* text = PyUnicode_AsUTF8AndSize(line.ptr(), nullptr);
  if (text == nullptr) {  // a lone surrogate
    PyErr_Clear();
    return false;
  }
  uint8_t highest = 0;
  for (int cell = 0; cell < 81; ++cell) {
    cells[cell] = text[cell] == '.' ? 0 : text[cell] - '0';
    highest = cells[cell] > highest ? cells[cell] : highest;
  }
  return highest <= 9;
}

}  // namespace ninefold
