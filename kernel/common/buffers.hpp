// How bytes cross between Python and the kernel, without a copy.
#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>
#include <cstdint>

namespace ninefold {

namespace nb = nanobind;

// Borrows the bytes of any contiguous buffer. Make and destroy it with the GIL held.
class Borrowed {
 public:
  explicit Borrowed(nb::handle object, int flags = PyBUF_SIMPLE) {
    if (PyObject_GetBuffer(object.ptr(), &view_, flags) != 0) throw nb::python_error();
  }
  ~Borrowed() { PyBuffer_Release(&view_); }
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;

  uint8_t* data() const { return static_cast<uint8_t*>(view_.buf); }
  size_t size() const { return static_cast<size_t>(view_.len); }

  // The number of 81-cell grids that it holds.
  size_t grids() const {
    if (size() % 81 != 0) throw nb::value_error("expected 81 cells for each grid");
    return size() / 81;
  }

 private:
  Py_buffer view_;
};

// A bytes object that the kernel fills before Python sees it.
struct NewBytes {
  explicit NewBytes(size_t size) {
    PyObject* made = PyBytes_FromStringAndSize(nullptr, static_cast<Py_ssize_t>(size));
    if (made == nullptr) throw nb::python_error();
    object = nb::steal<nb::bytes>(made);
    data = reinterpret_cast<uint8_t*>(PyBytes_AsString(made));
  }

  nb::bytes object;
  uint8_t* data;
};

}  // namespace ninefold
