// Makes one puzzle: a random solution, then any regions and cages, then the clues.
#pragma once

#include <optional>

#include "player.hpp"
#include "regions.hpp"
#include "solver/target.hpp"

namespace ninefold::general {

struct Order {
  bool jigsaw, killer;
  Level lowest, highest;  // with kBeyond as the highest, it need only have one solution
  Cells image;            // where the symmetry sends each cell
  int fewest;             // clues
  // With kBeyond: carve for a player of kHard, then take only so many more orbits.
  std::optional<int> past_hard;
};

class Setter {
 public:
  // `plain` has boxes and no cages.
  Setter(const Rules& plain, const Order& order, Random random, Watch& watch)
      : rules_(plain), order_(order), random_(random), watch_(watch) {}

  // False if this attempt came to nothing, or to a puzzle that is too easy.
  bool make();

  Cells solution, puzzle;
  Labels regions;
  Rules::Drawn cages;

 private:
  bool fill(int64_t patience);  // the solution stays as it was if this fails
  bool draw_regions();
  bool draw_cages();
  void join_cages(Labels& labels, const CellSet& loose);
  bool merge(Labels& labels, int cell, int other, int largest) const;
  Rules::Drawn cages_of(const Labels& labels) const;
  CellSet undecided(const Rules& rules);
  void carve(Level level, int most_orbits = kMaxArea);
  Cells orbit(Cell cell) const;

  Rules rules_;
  const Order& order_;
  Random random_;
  Watch& watch_;
};

}  // namespace ninefold::general
