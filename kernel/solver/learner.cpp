// Conflict-driven clause learning, with the first unique implication point.
#include "learner.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace ninefold {
namespace {

// A move is 9 * cell + digit. A claim says that a move is made (2 * move) or is not (2 * move + 1).
using Claim = int;
using Clause = std::vector<Claim>;  // at least one of these holds
constexpr int kMoves = 729, kNeeds = 324;
constexpr Claim made(int move) { return 2 * move; }
constexpr Claim opposite(Claim claim) { return claim ^ 1; }

// A need is a cell that wants a digit, or a unit that wants a given digit. Nine moves meet each,
// and exactly one of them is made.
struct Needs {
  int16_t of_move[kMoves][4] = {};
  int16_t moves[kNeeds][9] = {};

  constexpr Needs() {
    int sizes[kNeeds] = {};
    for (int move = 0; move < kMoves; ++move) {
      const int cell = move / 9, digit = move % 9, box = cell / 27 * 3 + cell % 9 / 3;
      const int needs[4] = {cell, 81 + cell / 9 * 9 + digit, 162 + cell % 9 * 9 + digit,
                            243 + box * 9 + digit};
      for (int at = 0; at < 4; ++at) {
        of_move[move][at] = static_cast<int16_t>(needs[at]);
        moves[needs[at]][sizes[needs[at]]++] = static_cast<int16_t>(move);
      }
    }
  }
};
constexpr Needs kNeedsOf;

class Learner {
 public:
  Learner(const uint16_t* candidates, Activity& activity) : activity_(activity.of) {
    for (const auto& moves : kNeedsOf.moves) {
      Clause clause(9);
      std::transform(moves, moves + 9, clause.begin(), made);
      add(std::move(clause));
    }
    for (int move = 0; move < kMoves; ++move) {
      if (!(candidates[move / 9] >> move % 9 & 1)) assume(opposite(made(move)), {});
    }
  }

  bool solve(uint8_t* solution, Watch& watch) {
    for (unsigned conflicts = 0;;) {
      if (propagate()) {
        const int move = most_active_open_move();
        if (move < 0) break;
        level_starts_.push_back(trail_.size());
        assume(made(move), {});
      } else if (level_starts_.empty()) {
        return false;
      } else {
        learn();
        if (++conflicts % kConflictsPerFade == 0) fade(watch);
      }
    }
    for (int move = 0; move < kMoves; ++move) {
      if (holds_[made(move)]) solution[move / 9] = static_cast<uint8_t>(move % 9);
    }
    return true;
  }

 private:
  static constexpr unsigned kConflictsPerFade = 32;

  // Why a claim holds: a clause left no other way, or a rival move was made, or neither.
  struct Reason {
    int clause = -1;
    int rival = -1;
  };

  // A clause is looked at only when one of its first two claims fails.
  int add(Clause clause) {
    const int index = static_cast<int>(clauses_.size());
    watchers_[clause[0]].push_back(index);
    watchers_[clause[1]].push_back(index);
    clauses_.push_back(std::move(clause));
    return index;
  }

  bool fails(Claim claim) const { return holds_[opposite(claim)]; }

  void assume(Claim claim, Reason reason) {
    holds_[claim] = true;
    level_[claim / 2] = level_starts_.size();
    reason_[claim / 2] = reason;
    trail_.push_back(claim);
  }

  // Draws every forced conclusion. On a contradiction, leaves a failed clause in `conflict_`.
  bool propagate() {
    while (propagated_ < trail_.size()) {
      const Claim claim = trail_[propagated_++];
      if (claim % 2 == 0 && !strike_rivals(claim / 2)) return false;
      if (!visit_watchers(opposite(claim))) return false;
    }
    return true;
  }

  bool strike_rivals(int move) {
    for (const int need : kNeedsOf.of_move[move]) {
      for (const int rival : kNeedsOf.moves[need]) {
        if (rival == move || fails(made(rival))) continue;
        if (holds_[made(rival)]) {
          conflict_ = {opposite(made(move)), opposite(made(rival))};
          return false;
        }
        assume(opposite(made(rival)), {-1, move});
      }
    }
    return true;
  }

  bool visit_watchers(Claim failed) {
    std::vector<int>& watchers = watchers_[failed];
    for (size_t at = watchers.size(); at-- > 0;) {
      Clause& clause = clauses_[watchers[at]];
      if (clause[0] == failed) std::swap(clause[0], clause[1]);
      if (holds_[clause[0]]) continue;
      const auto other =
          std::find_if(clause.begin() + 2, clause.end(), [&](Claim c) { return !fails(c); });
      if (other != clause.end()) {
        std::swap(clause[1], *other);
        watchers_[clause[1]].push_back(watchers[at]);
        watchers[at] = watchers.back();
        watchers.pop_back();
      } else if (fails(clause[0])) {
        conflict_ = clause;
        return false;
      } else {
        assume(clause[0], {watchers[at], -1});
      }
    }
    return true;
  }

  // Traces the conflict back until one claim of the latest level is left to blame, then goes back
  // to the level at which the new clause overturns that claim.
  void learn() {
    Clause learnt(1);
    bool seen[kMoves] = {};
    int on_latest_level = 0;
    const auto blame = [&](Claim claim) {
      const int move = claim / 2;
      if (std::exchange(seen[move], true) || level_[move] == 0) return;
      activity_[move] += 1 << 10;
      if (level_[move] == level_starts_.size()) {
        ++on_latest_level;
      } else {
        learnt.push_back(claim);
      }
    };
    for (const Claim claim : conflict_) blame(claim);
    for (auto claim = trail_.rbegin();; ++claim) {
      if (!seen[*claim / 2]) continue;
      learnt[0] = opposite(*claim);
      if (--on_latest_level == 0) break;
      const Reason reason = reason_[*claim / 2];
      if (reason.rival >= 0) {
        blame(opposite(made(reason.rival)));
      } else {
        for (const Claim cause : clauses_[reason.clause]) blame(cause);
      }
    }
    const Claim forced = learnt[0];
    if (learnt.size() == 1) {
      go_back_to(0);
      return assume(forced, {});
    }
    const auto earlier = [&](Claim a, Claim b) { return level_[a / 2] < level_[b / 2]; };
    std::swap(learnt[1], *std::max_element(learnt.begin() + 1, learnt.end(), earlier));
    go_back_to(level_[learnt[1] / 2]);
    assume(forced, {add(std::move(learnt)), -1});
  }

  void go_back_to(size_t level) {
    for (; trail_.size() > level_starts_[level]; trail_.pop_back()) holds_[trail_.back()] = false;
    level_starts_.resize(level);
    propagated_ = trail_.size();
  }

  // Lets old contradictions count for less.
  void fade(Watch& watch) {
    watch.check();
    for (int move = 0; move < kMoves; ++move) activity_[move] /= 2;
  }

  int most_active_open_move() const {
    int best = -1;
    for (int move = 0; move < kMoves; ++move) {
      if (holds_[made(move)] || fails(made(move))) continue;
      if (best < 0 || activity_[move] > activity_[best]) best = move;
    }
    return best;
  }

  uint32_t* activity_;
  std::vector<Clause> clauses_;
  std::vector<int> watchers_[2 * kMoves];
  bool holds_[2 * kMoves] = {};
  size_t level_[kMoves] = {};
  Reason reason_[kMoves];
  std::vector<Claim> trail_;
  std::vector<size_t> level_starts_;
  size_t propagated_ = 0;
  Clause conflict_;
};

}  // namespace

bool solve_by_learning(const uint16_t* candidates, uint8_t* solution, Activity& activity,
                       Watch& watch) {
  return std::make_unique<Learner>(candidates, activity)->solve(solution, watch);
}

}  // namespace ninefold
