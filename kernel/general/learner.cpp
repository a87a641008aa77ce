#include "learner.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::general {

namespace {

constexpr int kHeader = 2;
constexpr int kRestart = 100;     // contradictions
constexpr int kKeptGlue = 3;      // a clause over so few levels is never forgotten
constexpr int kDeepest = 20;      // in the search for redundant literals
constexpr double kGrowth = 1.03;  // of each contradiction's weight over the last's
enum Seen : uint8_t { kUnseen, kInClause, kNeeded };

// 1, 1, 2, 1, 1, 2, 4, ...: Luby's restart lengths, for `index` from 1.
int64_t luby(int64_t index) {
  const int64_t half = int64_t{1} << (63 - __builtin_clzll(index));
  return index == 2 * half - 1 ? half : luby(index - half + 1);
}

}  // namespace

Literal Learner::add_variable(double activity) {
  const int variable = static_cast<int>(level_.size());
  value_.resize(2 * variable + 2);
  implied_.resize(2 * variable + 2);
  watchers_.resize(2 * variable + 2);
  level_.push_back(0);
  reason_.push_back(kGuess);
  seen_.push_back(kUnseen);
  was_false_.push_back(false);
  activity_.push_back(activity);
  place_.push_back(-1);
  raise(variable);
  return 2 * variable;
}

void Learner::add_clause(const std::vector<Literal>& literals) {
  if (literals.size() > 2) {
    attach(store(literals, 0));
  } else if (literals.size() == 2) {
    add_pair(literals[0], literals[1]);
  } else if (literals.empty() || value_[literals[0]] < 0) {
    refuted_ = true;
  } else if (!value_[literals[0]]) {
    assign(literals[0], kGuess);
  }
}

int Learner::store(const std::vector<Literal>& literals, int glue) {
  const int clause = static_cast<int>(store_.size());
  store_.insert(store_.end(), {static_cast<int>(literals.size()), glue});
  store_.insert(store_.end(), literals.begin(), literals.end());
  return clause;
}

void Learner::attach(int clause) {
  const Literal* literals = &store_[clause + kHeader];
  watchers_[literals[0]].push_back({clause, literals[1]});
  watchers_[literals[1]].push_back({clause, literals[0]});
}

void Learner::assign(Literal literal, Reason reason) {
  value_[literal] = 1;
  value_[no(literal)] = -1;
  level_[literal / 2] = static_cast<int>(guesses_.size());
  reason_[literal / 2] = reason;
  trail_.push_back(literal);
}

// On a contradiction, leaves the clause that failed in `clash_`.
bool Learner::propagate() {
  while (propagated_ < trail_.size()) {
    const Literal literal = trail_[propagated_++];
    for (Literal implied : implied_[literal]) {
      if (value_[implied] > 0) continue;
      if (value_[implied] < 0) {
        clash_ = {implied, no(literal)};
        return false;
      }
      assign(implied, ~no(literal));
    }
    if (!visit_watchers(no(literal))) return false;
  }
  return true;
}

bool Learner::visit_watchers(Literal falsified) {
  std::vector<Watcher>& watchers = watchers_[falsified];
  auto kept = watchers.begin();
  for (auto next = kept; next != watchers.end(); ++next) {
    if (value_[next->blocker] > 0) {
      *kept++ = *next;
      continue;
    }
    const int clause = next->clause;
    Literal *literals = &store_[clause + kHeader], *end = literals + store_[clause];
    const Literal other = literals[0] ^ literals[1] ^ falsified;
    if (value_[other] <= 0) {
      Literal* open = literals + 2;
      while (open != end && value_[*open] < 0) ++open;
      literals[0] = other;
      literals[1] = falsified;
      if (open != end) {
        std::swap(literals[1], *open);
        watchers_[literals[1]].push_back({clause, other});
        continue;
      }
      if (value_[other] < 0) {
        clash_.assign(literals, end);
        watchers.erase(kept, next);
        return false;
      }
      assign(other, clause);
    }
    *kept++ = {clause, other};
  }
  watchers.erase(kept, watchers.end());
  return true;
}

// Visits the false literals that forced a variable, while `visit` returns true.
template <typename Visit>
bool Learner::all_causes(int variable, Visit visit) {
  const Reason reason = reason_[variable];
  if (reason < 0) return visit(~reason);
  const Literal* literals = &store_[reason + kHeader];
  return std::all_of(literals + 1, literals + store_[reason], visit);
}

// Whether the rest of the new clause forces this variable anyway.
bool Learner::is_redundant(int variable, int depth) {
  if (reason_[variable] == kGuess || depth > kDeepest) return false;
  return all_causes(variable, [&](Literal cause) {
    const int earlier = cause / 2;
    if (level_[earlier] == 0) return true;
    if (seen_[earlier] == kUnseen) {
      seen_[earlier] = is_redundant(earlier, depth + 1) ? kInClause : kNeeded;
      marked_.push_back(earlier);
    }
    return seen_[earlier] == kInClause;
  });
}

// Traces the clash back to the one literal of the last level that explains it, and undoes guesses
// until the new clause forces that literal's opposite.
void Learner::learn() {
  learnt_.assign(1, 0);
  int pending = 0;
  const auto note = [&](Literal cause) {
    const int variable = cause / 2;
    if (seen_[variable] || level_[variable] == 0) return true;
    seen_[variable] = kInClause;
    marked_.push_back(variable);
    bump(variable);
    if (level_[variable] == static_cast<int>(guesses_.size())) {
      pending++;
    } else {
      learnt_.push_back(cause);
    }
    return true;
  };
  for (Literal cause : clash_) note(cause);
  for (auto at = trail_.rbegin();; ++at) {
    if (!seen_[*at / 2]) continue;
    learnt_[0] = no(*at);
    if (--pending == 0) break;
    all_causes(*at / 2, note);
  }
  const auto redundant = [&](Literal literal) { return is_redundant(literal / 2, 0); };
  learnt_.erase(std::remove_if(learnt_.begin() + 1, learnt_.end(), redundant), learnt_.end());
  for (int variable : marked_) seen_[variable] = kUnseen;
  marked_.clear();

  uint64_t levels = 0;
  for (size_t i = 1; i < learnt_.size(); i++) {
    levels |= 1ull << level_[learnt_[i] / 2] % 64;
    if (level_[learnt_[i] / 2] > level_[learnt_[1] / 2]) std::swap(learnt_[1], learnt_[i]);
  }
  undo_to(learnt_.size() > 1 ? level_[learnt_[1] / 2] : 0);
  Reason reason = kGuess;
  if (learnt_.size() > 1) attach(reason = store(learnt_, 1 + __builtin_popcountll(levels)));
  assign(learnt_[0], reason);
  bump_ *= kGrowth;
}

void Learner::undo_to(size_t level) {
  if (guesses_.size() <= level) return;
  for (; trail_.size() > guesses_[level]; trail_.pop_back()) {
    const Literal literal = trail_.back();
    value_[literal] = value_[no(literal)] = 0;
    was_false_[literal / 2] = literal & 1;
    if (place_[literal / 2] < 0) raise(literal / 2);
  }
  propagated_ = trail_.size();
  guesses_.resize(level);
}

// Drops the half of the learnt clauses that span most levels. No guess may be open.
void Learner::forget() {
  std::vector<std::pair<int, int>> worst;
  for (size_t at = 0; at < store_.size(); at += kHeader + store_[at]) {
    if (store_[at + 1] > kKeptGlue) worst.emplace_back(-store_[at + 1], static_cast<int>(at));
  }
  std::sort(worst.begin(), worst.end());
  for (size_t i = 0; i < worst.size() / 2; i++) store_[worst[i].second + 1] = -1;
  for (auto& watchers : watchers_) watchers.clear();
  const std::vector<int> old = std::exchange(store_, {});
  for (auto at = old.begin(); at != old.end(); at += kHeader + *at) {
    if (at[1] < 0) continue;
    const int clause = static_cast<int>(store_.size());
    store_.insert(store_.end(), at, at + kHeader + *at);
    attach(clause);
  }
}

void Learner::bump(int variable) {
  activity_[variable] += bump_;
  if (place_[variable] >= 0) raise(variable);
  if (bump_ > 1e100) {
    for (double& activity : activity_) activity /= bump_;
    bump_ = 1;
  }
}

// Puts a variable in the heap if it is not there, and moves it up to its place.
void Learner::raise(int variable) {
  int at = place_[variable];
  if (at < 0) {
    at = static_cast<int>(heap_.size());
    heap_.push_back(variable);
  }
  for (; at && activity_[heap_[(at - 1) / 2]] < activity_[variable]; at = (at - 1) / 2) {
    place_[heap_[at] = heap_[(at - 1) / 2]] = at;
  }
  place_[heap_[at] = variable] = at;
}

// The open variable that was lately in most contradictions, or -1 if none is open.
int Learner::most_active() {
  while (!heap_.empty()) {
    const int top = heap_[0], last = heap_.back(), size = static_cast<int>(heap_.size()) - 1;
    if (!value_[2 * top]) return top;
    int at = 0;
    for (int child = 1; child < size; at = child, child = 2 * at + 1) {
      child += child + 1 < size && activity_[heap_[child + 1]] > activity_[heap_[child]];
      if (activity_[heap_[child]] <= activity_[last]) break;
      place_[heap_[at] = heap_[child]] = at;
    }
    place_[heap_[at] = last] = at;
    place_[top] = -1;
    heap_.pop_back();
  }
  return -1;
}

Answer Learner::solve(int64_t contradictions, Watch& watch) {
  const int64_t stop_at = contradictions_ + contradictions;
  while (!refuted_) {
    if (!propagate()) {
      refuted_ = guesses_.empty();
      if (!refuted_) learn();
      if (++contradictions_ % 64 == 0) watch.check();
    } else if (contradictions_ >= stop_at) {
      return Answer::kUnknown;
    } else if (contradictions_ >= restart_at_) {
      undo_to(0);
      restart_at_ = contradictions_ + kRestart * luby(++restarts_);
      if (contradictions_ >= forget_at_) {
        forget();
        forget_at_ = contradictions_ + kFirstForgetting + 100 * ++rounds_;
      }
    } else {
      const int variable = most_active();
      if (variable < 0) return Answer::kYes;
      guesses_.push_back(trail_.size());
      assign(2 * variable + was_false_[variable], kGuess);
    }
  }
  return Answer::kNo;
}

}  // namespace ninefold::general
