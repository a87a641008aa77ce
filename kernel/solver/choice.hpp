// What the single-puzzle search guesses next. Any choice gives the right verdict; a good one gives
// it sooner.
#pragma once

#include "board.hpp"
#include "random.hpp"

namespace ninefold::TARGET {

struct Guess {
  int cell, digit;
  bool two_way;  // the cell has just one other candidate
};

inline Guess lowest_digit_of(const Board& board, int cell) {
  const unsigned digits = board.candidates(cell);
  return {cell, __builtin_ctz(digits), __builtin_popcount(digits) == 2};
}

// Of the cells with the fewest candidates, the one with the most open peers.
inline Guess quick_guess(const Board& board) {
  Cells once = {}, twice = {}, thrice = {}, more = {};
  for (const Cells& places : board.places) {
    more |= thrice & places;
    thrice |= twice & places;
    twice |= once & places;
    once |= places;
  }
  const Cells open = board.open();
  const Cells fewest = any(open & ~thrice) ? open & ~thrice
                       : any(open & ~more) ? open & ~more
                                           : open;
  int best = 0;
  for_each_cell(fewest, [&](int cell) {
    const int rank = size(open & peers_of(cell)) << 8 | cell;
    best = rank > best ? rank : best;
  });
  return lowest_digit_of(board, best & 0xFF);
}

inline Guess random_guess(const Board& board, Random& random) {
  int cell;
  do cell = random.below(81);
  while (any(board.taken & only(cell)));
  unsigned digits = board.candidates(cell);
  const int options = __builtin_popcount(digits);
  for (int skip = random.below(options); skip > 0; --skip) digits &= digits - 1;
  return {cell, __builtin_ctz(digits), options == 2};
}

// For stubborn puzzles. A sparse grid can hide a small contradiction in one corner, which the
// quick rule meets again under every arrangement of the rest. So remember which guesses failed,
// and branch where failures are many and options few: in a cell, or on a digit's places in a unit.
class Blame {
 public:
  void add(Guess guess) {
    cells_[guess.cell] += 1;
    for (int which = 0; which < 3; ++which) {
      places_[guess.digit][Layout::unit(guess.cell, which)] += 1;
    }
  }

  Guess guess(const Board& board) const {
    const Cells open = board.open();
    uint64_t best_blame = 0, best_cost = 1;
    const auto is_better = [&](uint64_t blame, uint64_t options) {
      const uint64_t cost = options * options * options;
      if ((blame + 1) * best_cost <= best_blame * cost) return false;
      best_blame = blame + 1;
      best_cost = cost;
      return true;
    };
    Guess best = {};
    for_each_cell(open, [&](int cell) {
      if (is_better(cells_[cell], __builtin_popcount(board.candidates(cell)))) {
        best = lowest_digit_of(board, cell);
      }
    });
    for (int digit = 0; digit < 9; ++digit) {
      for (int unit = 0; unit < 27; ++unit) {
        const Cells places = board.places[digit] & open & unit_cells(unit);
        if (any(places) && is_better(places_[digit][unit], size(places))) {
          for_each_cell(places, [&](int cell) { best = {cell, digit, false}; });
        }
      }
    }
    return best;
  }

 private:
  uint32_t cells_[81] = {};
  uint32_t places_[9][27] = {};
};

}  // namespace ninefold::TARGET
