// A search that learns a clause from each contradiction (CDCL). It knows nothing of Sudoku.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/target.hpp"

namespace ninefold::general {

// Twice a variable's number says that it is true; one more, that it is false.
using Literal = int;
inline Literal no(Literal literal) { return literal ^ 1; }

enum class Answer { kYes, kNo, kUnknown };

class Learner {
 public:
  // Those with the most `activity` are tried first.
  Literal add_variable(double activity);
  void add_clause(const std::vector<Literal>& literals);
  void add_pair(Literal one, Literal other) {
    implied_[no(one)].push_back(other);
    implied_[no(other)].push_back(one);
  }

  // Gives up after so many contradictions. It may then be asked again, and goes on.
  Answer solve(int64_t contradictions, Watch& watch);
  bool holds(Literal literal) const { return value_[literal] > 0; }

 private:
  // A clause lies in `store_` as its length, its glue, then its literals. The first two are
  // watched. Glue is the number of levels that a learnt clause spans, and 0 for a given one.
  struct Watcher {
    int clause;
    Literal blocker;  // if this holds, the clause need not be read
  };
  // Why a literal holds: a clause's place, the complement of a pair's other literal, or a guess.
  using Reason = int;
  static constexpr Reason kGuess = INT32_MIN;
  static constexpr int kFirstForgetting = 2000;  // contradictions

  int store(const std::vector<Literal>& literals, int glue);
  void attach(int clause);
  void assign(Literal literal, Reason reason);
  bool propagate();
  bool visit_watchers(Literal falsified);
  template <typename Visit>
  bool all_causes(int variable, Visit visit);
  bool is_redundant(int variable, int depth);
  void learn();
  void undo_to(size_t level);
  void forget();
  void bump(int variable);
  void raise(int variable);
  int most_active();

  std::vector<int8_t> value_;  // by literal: 1, -1, or 0 while open
  std::vector<std::vector<Literal>> implied_;
  std::vector<std::vector<Watcher>> watchers_;
  std::vector<int> store_;

  std::vector<int> level_;  // by variable, as are the next four
  std::vector<Reason> reason_;
  std::vector<uint8_t> seen_, was_false_;
  std::vector<double> activity_;

  std::vector<int> heap_, place_;  // of open variables by activity; -1 for one not in it
  std::vector<Literal> trail_, clash_, learnt_;
  std::vector<int> marked_;
  std::vector<size_t> guesses_;  // where each level starts on the trail
  size_t propagated_ = 0;
  double bump_ = 1;
  int64_t contradictions_ = 0, restart_at_ = 0, forget_at_ = kFirstForgetting, restarts_ = 0,
          rounds_ = 0;
  bool refuted_ = false;
};

}  // namespace ninefold::general
