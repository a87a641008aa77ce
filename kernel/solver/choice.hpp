// What the single-puzzle search guesses next. Any choice gives the right verdict; a good one gives
// it sooner.
#pragma once

#include "board.hpp"
#include "common/random.hpp"

namespace ninefold::TARGET {

// Of the cells with the fewest candidates, the one with the most open cells in its reach.
inline int best_cell(const Board& board) {
  Cells once = {}, twice = {}, thrice = {}, more = {};
  for (const Cells& places : board.places) {
    more |= thrice & places;
    thrice |= twice & places;
    twice |= once & places;
    once |= places;
  }
  const Cells open = board.open(), two = open & ~thrice, three = open & ~more;
  int best = 0;
  for_each_cell(any(two)     ? two
                : any(three) ? three
                             : open,
                [&](int cell) {
                  const int rank = size(open & reach_of(cell)) << 8 | cell;
                  best = rank > best ? rank : best;
                });
  return best & 0xFF;
}

inline int random_cell(const Board& board, Random& random) {
  int cell;
  do cell = random.below(81);
  while (any(board.taken & only(cell)));
  return cell;
}

inline int random_digit(unsigned digits, Random& random) {
  for (int skip = random.below(__builtin_popcount(digits)); skip > 0; --skip) digits &= digits - 1;
  return __builtin_ctz(digits);
}

}  // namespace ninefold::TARGET
