// Solving puzzles: many in lanes, or one alone, with the same answer either way.
#pragma once

#include "batch.hpp"
#include "givens.hpp"
#include "items.hpp"
#include "search.hpp"

namespace ninefold::TARGET {

inline void conclude(const Solving& work, size_t item, uint64_t found) {
  if (found > 0) {
    work.statuses[item] = !work.unique ? kSolved : found == 1 ? kUnique : kMultiple;
    return;
  }
  const uint8_t* puzzle = work.puzzles + 81 * item;
  __builtin_memset(work.solutions + 81 * item, 0, 81);
  work.statuses[item] = !well_formed(puzzle)    ? kMalformed
                        : givens_repeat(puzzle) ? kConflict
                                                : kNone;
}

// The two engines meet a puzzle's solutions in different orders, and it is the lanes' first that
// counts. So this answers only for a puzzle with at most one, and otherwise returns false.
inline bool solve_alone(const Solving& work, size_t item, Watch& watch) {
  Search search(work.puzzles + 81 * item);
  const bool solvable = search.next(watch);
  if (solvable) {
    uint8_t first[81];
    search.store(first);
    if (search.next(watch)) return false;
    __builtin_memcpy(work.solutions + 81 * item, first, 81);
  }
  conclude(work, item, solvable);
  return true;
}

class SolveJob {
 public:
  static constexpr bool kKeepsSolutions = true;
  const uint64_t limit;

  SolveJob(const Solving& work, Queue& queue)
      : limit(work.unique ? 2 : 1), work_(work), watch_(queue), items_(queue) {}

  const uint8_t* next(int lane) {
    while (items_.next(item_[lane])) {
      if (well_formed(puzzle(lane))) return puzzle(lane);
      finish(lane, 0);
    }
    return nullptr;
  }

  uint8_t* solution(int lane) { return work_.solutions + 81 * item_[lane]; }
  void finish(int lane, uint64_t found) { conclude(work_, item_[lane], found); }
  bool hand_over(int lane) { return !work_.tried_alone && solve_alone(work_, item_[lane], watch_); }

  void give_up(int lane, uint64_t found_in_lane) {
    watch_.check();
    Search search(puzzle(lane));
    if (!search.next(watch_)) return finish(lane, 0);
    if (found_in_lane == 0) search.store(solution(lane));
    finish(lane, 1 + search.count(limit - 1, watch_));
  }

 private:
  const uint8_t* puzzle(int lane) const { return work_.puzzles + 81 * item_[lane]; }

  const Solving work_;
  Watch& watch_;
  Items items_;
  size_t item_[kLanes];
};

}  // namespace ninefold::TARGET
