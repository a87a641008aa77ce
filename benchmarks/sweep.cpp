// How near a sweep runs to the CPU's limit on vector logic. See docs/benchmarks.md to build it.
#define TARGET measured

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "../kernel/solver/guesses.hpp"

using namespace ninefold::measured;

// The ANDs, ORs and XORs in planes.hpp, with AND NOT as one.
constexpr int kPerBox = 56 + 46, kPerBand = 12 + 6 + 3 + 9, kPerCell = 9 * 2 + 8 * 3 + 5;
constexpr int kPerSweep = 9 * (9 * kPerBox + 6 * kPerBand) + 81 * kPerCell;

Planes planes;
Guesses guesses;
Lanes some, others;
Findings findings;

// A sweep has no branch, so its time does not depend on what the planes hold.
template <typename Work>
double best_nanoseconds(Work work) {
  constexpr int kCalls = 10;
  double best = 1e9;
  for (int trial = 0; trial < 20'000; ++trial) {
    const auto began = std::chrono::steady_clock::now();
    for (int call = 0; call < kCalls; ++call) {
      work();
      asm volatile("" ::: "memory");
    }
    const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - began;
    best = std::min(best, took.count() / kCalls);
  }
  return best;
}

// As many operations as a sweep, in independent chains that never touch memory.
void bare_logic() {
  Lanes chains[12] = {};
  for (int done = 0; done < kPerSweep; done += 12) {
    UNROLLED for (Lanes& chain : chains) {
      chain ^= some;
      asm volatile("" : "+x"(chain));
    }
  }
}

int main() {
  const double sweep = best_nanoseconds([] { findings = planes.sweep(some); });
  const double guess = best_nanoseconds([] { guesses.advance(planes, some, others); });
  const double limit = best_nanoseconds(bare_logic);
  std::printf("%d lanes: a sweep %.0f ns, a round of guesses %.0f ns\n", kLanes, sweep, guess);
  std::printf("its %d operations alone %.0f ns: %.0f%% of the limit\n", kPerSweep, limit,
              100 * limit / sweep);
}
