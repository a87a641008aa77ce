// What can be said of a puzzle without a search.
#pragma once

#include "cells.hpp"

namespace ninefold::TARGET {

inline bool well_formed(const uint8_t* puzzle) {
  uint8_t highest = 0;
  for (int cell = 0; cell < 81; ++cell) highest = puzzle[cell] > highest ? puzzle[cell] : highest;
  return highest <= 9;
}

inline bool givens_repeat(const uint8_t* puzzle) {
  Cells seen[10] = {}, repeats = {};
  for (int cell = 0; cell < 81; ++cell) {
    if (puzzle[cell] != 0) repeats |= seen[puzzle[cell]] & peers_of(cell);
    seen[puzzle[cell]] |= only(cell);
  }
  return any(repeats);
}

}  // namespace ninefold::TARGET
