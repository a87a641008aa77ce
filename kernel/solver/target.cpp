// The solver's entry points. CMake compiles this file once for each instruction set, with TARGET
// naming a namespace, so that no inline function of one set is ever run on behalf of another.
#include "target.hpp"

#include "givens.hpp"
#include "search.hpp"

#define QUOTED(word) #word
#define NAME_OF(target) QUOTED(target)

namespace ninefold::TARGET {
namespace {

Status solve(const uint8_t* puzzle, uint8_t* solution, bool unique, Watch& watch) {
  __builtin_memset(solution, 0, 81);
  if (!well_formed(puzzle)) return kMalformed;
  Search search(puzzle);
  if (!search.next(watch)) return givens_repeat(puzzle) ? kConflict : kNone;
  search.store(solution);
  return !unique ? kSolved : search.next(watch) ? kMultiple : kUnique;
}

void solve_batch(const Solving& job, Queue& queue) {
  for (auto range = queue.take(); range.begin < range.end; range = queue.take()) {
    for (size_t item = range.begin; item < range.end; ++item) {
      job.statuses[item] =
          solve(job.puzzles + 81 * item, job.solutions + 81 * item, job.unique, queue);
    }
  }
}

uint64_t count(const uint8_t* puzzle, uint64_t limit, Watch& watch) {
  Search search(puzzle);
  uint64_t found = 0;
  while (found < limit && search.next(watch)) ++found;
  return found;
}

class EachSolution : public Solutions {
 public:
  explicit EachSolution(const uint8_t* puzzle) : search_(puzzle) {}

  bool next(uint8_t* solution, Watch& watch) override {
    if (!search_.next(watch)) return false;
    search_.store(solution);
    return true;
  }

 private:
  Search search_;
};

Solutions* solutions(const uint8_t* puzzle) { return new EachSolution(puzzle); }

void fill(uint8_t* grids, Seeds seeds, Queue& queue) {
  for (auto range = queue.take(); range.begin < range.end; range = queue.take()) {
    for (size_t item = range.begin; item < range.end; ++item) {
      uint8_t* grid = grids + 81 * item;
      Random random(seeds, item);
      Search search(grid, &random);
      if (search.next(queue)) {
        search.store(grid);
      } else {
        __builtin_memset(grid, 0, 81);
      }
    }
  }
}

void carve(const Carving& job, Queue& queue) {
  for (auto range = queue.take(); range.begin < range.end; range = queue.take()) {
    for (size_t item = range.begin; item < range.end; ++item) {
      uint8_t* puzzle = job.puzzles + 81 * item;
      __builtin_memcpy(puzzle, job.grids + 81 * item, 81);
      Random random(job.seeds, item);
      uint8_t order[81];
      for (int at = 0; at < 81; ++at) {
        const int other = random.below(at + 1);
        order[at] = order[other];
        order[other] = at;
      }
      for (const int orbit : order) {
        uint8_t trial[81];
        int clues = 0;
        for (int cell = 0; cell < 81; ++cell) {
          trial[cell] = job.orbits[cell] == orbit ? 0 : puzzle[cell];
          clues += trial[cell] != 0;
        }
        if (clues >= job.fewest && count(trial, 2, queue) == 1) __builtin_memcpy(puzzle, trial, 81);
      }
    }
  }
}

}  // namespace

extern const Target kTarget = {NAME_OF(TARGET), 1,         solve_batch, solve,
                               count,           solutions, fill,        carve};

}  // namespace ninefold::TARGET
