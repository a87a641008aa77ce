// Depth-first search of one puzzle. It has no step cap: it ends when the tree does.
#pragma once

#include "choice.hpp"
#include "learner.hpp"
#include "target.hpp"

namespace ninefold::TARGET {

class Search {
 public:
  // Every cell of `puzzle` must be 0 to 9. With `random`, solutions come in a random order.
  explicit Search(const uint8_t* puzzle, Random* random = nullptr) : random_(random) {
    boards_[0].load(puzzle);
  }

  // Moves to the next solution; false when there are no more. With `most_open`, it also stops at,
  // and then skips, a branch with no more open cells than that, for the caller to search.
  bool next(Watch& watch, int most_open = 0) {
    if (found_) --depth_;
    guided_ = false;
    for (int dead_ends = 0; depth_ >= 0;) {
      if (++nodes_ % kNodesPerCheck == 0) watch.check();
      switch (boards_[depth_].settle()) {
        case Board::kComplete:
          return found_ = true;
        case Board::kDead:
          --depth_;
          if (++dead_ends == kPatience) skip_barren_branches(watch);
          break;
        case Board::kStalled:
          if (most_open > 0 && is_small_puzzle(boards_[depth_], most_open)) return found_ = true;
          branch();
      }
    }
    return found_ = false;
  }

  void store(uint8_t* grid) const { boards_[depth_].store(grid); }

  // Moves past up to `limit` solutions, and returns how many.
  uint64_t count(uint64_t limit, Watch& watch) {
    uint64_t found = 0;
    while (found < limit && next(watch)) ++found;
    return found;
  }

 private:
  static constexpr uint64_t kNodesPerCheck = 1024;
  static constexpr int kPatience = 1000;  // dead ends in a row, before learning takes over

  // The taken cells alone must tell the whole branch, or its solutions would be met twice.
  static bool is_small_puzzle(const Board& board, int most_open) {
    return size(board.open()) <= most_open && !any(board.open() & board.narrowed);
  }

  // The guess goes on top of the stack; the board below it keeps the other possibilities.
  void branch() {
    Board& board = boards_[depth_];
    const int cell = random_ ? random_cell(board, *random_) : best_cell(board);
    const unsigned digits = board.candidates(cell);
    const int digit = guided_   ? guide_[cell]
                      : random_ ? random_digit(digits, *random_)
                                : __builtin_ctz(digits);
    guesses_[depth_] = {cell, digit};
    Board& trial = boards_[++depth_];
    trial = board;
    trial.place(cell, digit);
    board.remove(cell, digit, __builtin_popcount(digits) == 2);
  }

  // Drops boards until one has a solution, which then guides the guesses straight to it.
  void skip_barren_branches(Watch& watch) {
    Activity activity = {};
    const auto has_solution = [&](int level, bool before_its_guess) {
      uint16_t candidates[81];
      for (int cell = 0; cell < 81; ++cell) candidates[cell] = boards_[level].candidates(cell);
      if (before_its_guess) candidates[guesses_[level].cell] |= 1 << guesses_[level].digit;
      return solve_by_learning(candidates, guide_, activity, watch);
    };
    // A board before its guess covers all the boards above it, so bisection drops many at once.
    for (int fertile = -1; fertile < depth_;) {
      const int level = (fertile + depth_ + 1) / 2;
      if (has_solution(level, true)) {
        fertile = level;
      } else {
        depth_ = level - 1;
      }
    }
    // Those solutions may be ones already passed.
    while (depth_ >= 0 && !has_solution(depth_, false)) --depth_;
    guided_ = true;
  }

  Board boards_[82];  // each level has at least one more cell taken than the one below
  struct {
    int cell, digit;
  } guesses_[82];
  uint8_t guide_[81];
  Random* random_;
  int depth_ = 0;
  bool found_ = false, guided_ = false;
  uint64_t nodes_ = 0;
};

}  // namespace ninefold::TARGET
