// Carving puzzles out of full grids. Each lane keeps one grid and tries its orbits in turn.
#pragma once

#include "batch.hpp"
#include "common/random.hpp"
#include "items.hpp"
#include "search.hpp"

namespace ninefold::TARGET {

class CarveJob {
 public:
  static constexpr bool kKeepsSolutions = false;
  static constexpr uint64_t limit = 2;

  CarveJob(const Carving& work, Queue& queue) : work_(work), watch_(queue), items_(queue) {
    for (int cell = 0; cell < 81; ++cell) {
      Orbit& orbit = orbits_[work.orbits[cell]];
      if (orbit.size == 0) used_[orbit_count_++] = work.orbits[cell];
      orbit.cells[orbit.size++] = static_cast<uint8_t>(cell);
    }
  }

  const uint8_t* next(int lane) {
    Carver& carver = carvers_[lane];
    while (!lift_next_orbit(carver)) {
      size_t item;
      if (!items_.next(item)) return nullptr;
      begin(carver, item);
    }
    return carver.puzzle;
  }

  // The lifted clues stay out only if the solution is still unique.
  void finish(int lane, uint64_t found) {
    Carver& carver = carvers_[lane];
    if (found == 1) return;
    const Orbit& orbit = orbits_[carver.order[carver.untried]];
    for (int at = 0; at < orbit.size; ++at) {
      carver.puzzle[orbit.cells[at]] = carver.grid[orbit.cells[at]];
    }
    carver.clues += orbit.size;
  }

  void give_up(int lane, uint64_t) { finish(lane, Search(carvers_[lane].puzzle).count(2, watch_)); }

 private:
  struct Orbit {
    int size;
    uint8_t cells[81];
  };

  struct Carver {
    const uint8_t* grid;
    uint8_t* puzzle;
    int clues, fewest, untried;
    uint8_t order[81];  // of the orbits, tried from the end
  };

  void begin(Carver& carver, size_t item) {
    const size_t offset = 81 * item;
    carver = {work_.grids + offset, work_.puzzles + offset, 81,
              work_.fewest[item],   orbit_count_,           {}};
    __builtin_memcpy(carver.puzzle, carver.grid, 81);
    Random random(work_.seeds.seed, work_.seeds.start + item);
    for (int at = 0; at < orbit_count_; ++at) {
      const int other = random.below(at + 1);
      carver.order[at] = carver.order[other];
      carver.order[other] = used_[at];
    }
  }

  bool lift_next_orbit(Carver& carver) {
    while (carver.untried > 0) {
      const Orbit& orbit = orbits_[carver.order[--carver.untried]];
      if (carver.clues - orbit.size < carver.fewest) continue;
      for (int at = 0; at < orbit.size; ++at) carver.puzzle[orbit.cells[at]] = 0;
      carver.clues -= orbit.size;
      return true;
    }
    return false;
  }

  const Carving work_;
  Watch& watch_;
  Items items_;
  Orbit orbits_[81] = {};
  uint8_t used_[81];
  int orbit_count_ = 0;
  Carver carvers_[kLanes] = {};
};

}  // namespace ninefold::TARGET
