// Shapes for a setter: neighbours, and jigsaw regions that suit a solution.
#pragma once

#include "common/random.hpp"
#include "sets.hpp"

namespace ninefold::general {

using Labels = std::vector<uint8_t>;  // a region's or a cage's number for each cell

// The cells that share a side with a cell.
struct Neighbours {
  Neighbours(int size, int cell) {
    if (cell % size) cells[found++] = cell - 1;
    if ((cell + 1) % size) cells[found++] = cell + 1;
    if (cell >= size) cells[found++] = cell - size;
    if (cell + size < size * size) cells[found++] = cell + size;
  }
  const int* begin() const { return cells; }
  const int* end() const { return cells + found; }

  int cells[4], found = 0;
};

// Bends the boxes into regions that are each in one piece and still hold every digit of the
// solution once. False if they stay too plain for a jigsaw.
bool bend_regions(int size, const Cells& solution, Labels& regions, Random& random);

}  // namespace ninefold::general
