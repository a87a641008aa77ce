// The solver's entry points. CMake compiles this file once for each instruction set, with TARGET
// naming a namespace, so that no inline function of one set is ever run on behalf of another.
#include "target.hpp"

#include "carving.hpp"
#include "counting.hpp"
#include "solving.hpp"

#define QUOTED(word) #word
#define NAME_OF(target) QUOTED(target)

namespace ninefold::TARGET {
namespace {

void solve(const Solving& work, Queue& queue) {
  SolveJob job(work, queue);
  work.size <= kFewLanes ? run_alone(job, 0) : Batch<SolveJob>::run(job, queue);
}

uint64_t count(const uint8_t* puzzle, uint64_t limit, Watch& watch) {
  constexpr uint64_t kWorthLanes = 1000;  // solutions
  Search search(puzzle);
  const uint64_t first = search.count(limit < kWorthLanes ? limit : kWorthLanes, watch);
  if (first < kWorthLanes || first == limit) return first;
  CountJob job(search, limit - first, watch);
  Batch<CountJob>::run(job, watch);
  return first + job.total();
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
  Items items(queue);
  for (size_t item; items.next(item);) {
    uint8_t* grid = grids + 81 * item;
    Random random(seeds.seed, seeds.start + item);
    Search search(grid, &random);
    if (search.next(queue)) {
      search.store(grid);
    } else {
      __builtin_memset(grid, 0, 81);
    }
  }
}

void carve(const Carving& work, Queue& queue) {
  CarveJob job(work, queue);
  Batch<CarveJob>::run(job, queue);
}

// Comparisons rather than a table look-up, so that the compiler can vectorise it.
void relabel(const uint8_t* cells, size_t size, const uint8_t* __restrict labels,
             uint8_t* __restrict out) {
  for (size_t at = 0; at < size; ++at) {
    uint8_t label = 0;
    UNROLLED for (int digit = 1; digit <= 9; ++digit) {
      label |= labels[digit - 1] & -(cells[at] == digit);
    }
    out[at] = label;
  }
}

}  // namespace

extern const Target kTarget = {
    NAME_OF(TARGET), kLanes, solve, count, solutions, fill, carve, relabel,
};

}  // namespace ninefold::TARGET
