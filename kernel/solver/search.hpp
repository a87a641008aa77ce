// Depth-first search of one puzzle. It has no step cap: it ends when the tree does.
#pragma once

#include "choice.hpp"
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
    for (uint64_t dead_ends = 0; depth_ >= 0;) {
      if (++nodes_ % kNodesPerCheck == 0) watch.check();
      switch (boards_[depth_].settle()) {
        case Board::kComplete:
          return found_ = true;
        case Board::kDead:
          if (dead_ends++ > kPatience && depth_ > 0) blame_.add(guesses_[depth_ - 1]);
          --depth_;
          break;
        case Board::kStalled:
          if (most_open > 0 && is_small_puzzle(boards_[depth_], most_open)) return found_ = true;
          branch(dead_ends > kPatience);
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
  static constexpr uint64_t kNodesPerCheck = 4096;
  // Dead ends in a row after which the quick rule gives way to blame.
  static constexpr uint64_t kPatience = 500;

  // The taken cells alone must tell the whole branch, or its solutions would be met twice.
  static bool is_small_puzzle(const Board& board, int most_open) {
    return size(board.open()) <= most_open && !any(board.open() & board.narrowed);
  }

  // The guess goes on top of the stack; the board below it keeps the other possibility.
  void branch(bool stubborn) {
    Board& board = boards_[depth_];
    const Guess guess = stubborn  ? blame_.guess(board)
                        : random_ ? random_guess(board, *random_)
                                  : quick_guess(board);
    guesses_[depth_] = guess;
    Board& trial = boards_[++depth_];
    trial = board;
    trial.place(guess.cell, guess.digit);
    board.remove(guess.cell, guess.digit, guess.two_way);
  }

  Board boards_[82];  // each level has at least one more cell taken than the one below
  Guess guesses_[82];
  Blame blame_;
  Random* random_;
  int depth_ = 0;
  bool found_ = false;
  uint64_t nodes_ = 0;
};

}  // namespace ninefold::TARGET
