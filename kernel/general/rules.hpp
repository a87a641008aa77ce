// A puzzle's rules, and what follows from them before any digit is known.
#pragma once

#include <utility>
#include <vector>

#include "sets.hpp"

namespace ninefold::general {

// A cage's combinations are tried side by side, one in each lane.
constexpr int kLanes = 8;
using Lanes = Digits __attribute__((vector_size(kLanes * sizeof(Digits))));

// Cells whose digits differ and have a known sum: a drawn cage, or one that the others imply.
struct Cage {
  int total;
  Cells cells;
  CellSet set;
  std::vector<Lanes> combinations;  // spare lanes hold 0
};

// The rule of 45: the digits in `plus`, less those in `minus`, make `total`.
struct Balance {
  CellSet plus, minus;
  int total;
  CellSet area;  // the whole units that it comes from
};

// A balance, cut into runs of cells that have one sign and differ from each other.
struct Sum {
  struct Run {
    Cells cells;
    bool negative;
  };
  int total;
  std::vector<Run> runs;
};

// The law of leftovers: what each side has outside the other holds the same digits.
struct Leftovers {
  CellSet lines, regions;  // as many of each; or else any two units
};

// Rows, columns and boxes; two diagonals; and windows, with those that they imply.
constexpr int kMaxUnits = 4 * kMaxSize + 2, kMaxUnitsOfCell = 6;

// The constraints that a cell is in. In a mask, bit i stands for numbers i, i + 64 and so on.
struct Ties {
  uint64_t unit_mask = 0, cage_mask = 0, sum_mask = 0;
  uint8_t units[kMaxUnitsOfCell], unit_count = 0;
};

constexpr int kMostBoxes = 4;  // that a player adds up at once

struct Rules {
  using Drawn = std::vector<std::pair<int, Cells>>;  // cages, as sums and cells

  // The units are rows, columns, boxes or regions, then any others. `pairs` must differ too.
  Rules(int size, std::vector<Cells> units, Cells pairs);

  void add_cages(const Drawn& drawn);
  // Adds what the rule of 45 implies, which speeds the search up and changes no solution.
  void add_implied_sums();
  void add_cage(int total, const Cells& cells);
  void add_balance(const Balance& balance);

  // What the givens leave, by cell and by digit. A given keeps its digit. Returns the empty cells.
  CellSet candidates(const uint8_t* givens, Digits* marks, CellSet* places) const;
  bool all_differ(const CellSet& cells) const;
  // Unions of whole units: runs of rows, runs of columns, and up to kMostBoxes boxes that touch.
  std::vector<CellSet> areas() const;
  // Each once, from its smallest area. `plus` are innies, and `minus` are outies.
  std::vector<Balance> balances(int most_cells) const;
  std::vector<Leftovers> leftovers(int most_cells) const;

  int size, area;
  Digits all;
  std::vector<Cells> units;
  Cells pairs;
  std::vector<CellSet> unit_sets;
  std::vector<CellSet> sees;
  std::vector<Ties> ties;
  std::vector<Cage> cages;  // the drawn ones first
  size_t drawn_cages = 0;
  std::vector<Sum> sums;
  bool lacks_sums = false;  // there are cages, and `add_implied_sums` is still to come
  bool impossible = false;  // the sums contradict each other

 private:
  void join(const CellSet& cells);
};

}  // namespace ninefold::general
