// The solutions of a puzzle under any rules, one after another.
//
// It guesses in the cell that was lately in most contradictions for the candidates that it has.
// A killer that is not solved at once gets the sums that the rule of 45 implies.
// When a branch yields nothing for long, the learner takes turns with it on that branch: whichever
// ends first either closes the branch or points to a solution in it.
#pragma once

#include <memory>
#include <vector>

#include "board.hpp"
#include "clauses.hpp"
#include "common/random.hpp"

namespace ninefold::general {

class Search {
 public:
  explicit Search(const Rules& rules) : rules_(&rules), board_(rules) {}

  // False if two givens clash. With `random`, digits are tried in its order.
  bool start(const uint8_t* givens, Random* random = nullptr);
  // Right after `start`: leaves out the solutions in which the cell has this digit.
  void forbid(Cell cell, int digit) { alive_ = alive_ && board_.keep(cell, ~just(digit)); }

  // Answers kUnknown once it has met `patience` dead ends; a later call goes on from there.
  Answer advance(int64_t patience, Watch& watch);
  bool next(Watch& watch) { return advance(INT64_MAX, watch) == Answer::kYes; }
  void write_solution(uint8_t* cells) const;

 private:
  struct Guess {
    Cell cell;
    Digits digit;
  };

  Guess choose();  // its digit is 0 when the grid is full
  Digits choose_digit(Cell cell);
  void back_up();
  void blame();
  void weigh_cells();
  void restart_branch();
  void add_implied_sums();
  void take_advice(Watch& watch);
  // With kYes, these leave a solution of the branch in `guide_`.
  Answer ask_learner(int64_t dead_ends, Watch& watch);
  Answer send_scout(int64_t dead_ends, Watch& watch);

  const Rules* rules_;
  std::unique_ptr<Rules> with_sums_;
  Board board_;
  Random* random_ = nullptr;
  bool alive_ = false;  // whether the board may still hold a solution that was not yet given

  std::vector<Guess> guesses_;
  std::vector<Candidates> saved_;  // before each guess
  Cell last_cell_ = 0;
  uint32_t weights_[kMaxArea], bump_ = 0;

  // The branch is all that lies under the first `branch_depth_` guesses. No solution has come from
  // it yet, so it can be searched afresh without giving one twice.
  size_t branch_depth_ = 0;
  bool branch_is_new_ = true;
  Candidates branch_;
  std::unique_ptr<Clauses> learner_;
  int64_t dead_ends_ = 0, turn_ends_ = 0, turn_ = 0;
  bool guided_ = false;
  Digits guide_[kMaxArea];
};

}  // namespace ninefold::general
