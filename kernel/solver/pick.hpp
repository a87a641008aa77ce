// Which cell each stalled lane guesses at, worked out for all lanes at once.
#pragma once

#include "planes.hpp"

namespace ninefold::TARGET {

// A cell's *reach* is its number of open peers, not counting those in its own two triads: a guess
// there carries news to other parts of the grid. It is kept as a share for each triad.
class Reach {
 public:
  explicit Reach(const Planes& planes) {
    Number<2> in_row[9][3], in_column[9][3];  // open cells, by line and by third of the line
    const Lanes* closed = planes.closed;
    for (int line = 0; line < 9; ++line) {
      UNROLLED for (int third = 0; third < 3; ++third) {
        const int across = 9 * line + 3 * third, down = line + 27 * third;
        in_row[line][third] = count_of(~closed[across], ~closed[across + 1], ~closed[across + 2]);
        in_column[line][third] = count_of(~closed[down], ~closed[down + 9], ~closed[down + 18]);
      }
    }
    for (int line = 0; line < 9; ++line) {
      const int beside = line / 3 * 3 + (line + 1) % 3, beyond = line / 3 * 3 + (line + 2) % 3;
      UNROLLED for (int third = 0; third < 3; ++third) {
        const int next = (third + 1) % 3, last = (third + 2) % 3;
        // The box's other two rows include two cells of the column triad, which then takes its
        // open cells off again by adding its closed ones.
        row_share_[line][third] = add<4>(add<3>(in_row[line][next], in_row[line][last]),
                                         add<3>(in_row[beside][third], in_row[beyond][third]));
        const Number<2>& own = in_column[line][third];
        column_share_[line][third] = add<4>(add<3>(in_column[line][next], in_column[line][last]),
                                            Number<2>{~own.bit[0], ~own.bit[1]});
      }
    }
  }

  INLINED Number<5> of(int row, int column) const {
    return add<5>(row_share_[row][column / 3], column_share_[column][row / 3]);
  }

 private:
  Number<4> row_share_[9][3], column_share_[9][3];
};

// Higher is better: first two candidates, then three, then the most reach.
INLINED Number<7> rank_of(const Planes& planes, const Reach& reach, int row, int column) {
  const int cell = 9 * row + column;
  Number<2> thirds[3];
  UNROLLED for (int at = 0; at < 3; ++at) {
    const auto* places = planes.places + 3 * at;
    thirds[at] = count_of(places[0][cell], places[1][cell], places[2][cell]);
  }
  const Number<2> ones = count_of(thirds[0].bit[0], thirds[1].bit[0], thirds[2].bit[0]);
  const Number<2> twos = count_of(thirds[0].bit[1], thirds[1].bit[1], thirds[2].bit[1]);
  const Lanes four_or_more = twos.bit[1] | (twos.bit[0] & ones.bit[1]);
  const auto [bit] = reach.of(row, column);
  return {bit[0], bit[1], bit[2], bit[3], bit[4], ~ones.bit[0], ~four_or_more};
}

// Marks one open cell in each stalled lane, and gathers its candidates.
inline void pick_cells(const Planes& planes, Lanes stalled, Lanes (&picked)[81],
                       Lanes (&candidates)[9]) {
  const Reach reach(planes);
  Number<7> best = {};
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      const Number<7> rank = rank_of(planes, reach, row, column);
      Lanes as_good = ~Lanes{};
      UNROLLED for (int at = 0; at < 7; ++at) {
        as_good = choose(rank.bit[at] ^ best.bit[at], rank.bit[at], as_good);
      }
      as_good &= ~planes.closed[9 * row + column];
      UNROLLED for (int at = 0; at < 7; ++at) {
        best.bit[at] = choose(as_good, rank.bit[at], best.bit[at]);
      }
      picked[9 * row + column] = as_good;
    }
  }
  // The last cell that was as good as all before it is the best.
  Lanes found[9] = {};
  for (int cell = 80; cell >= 0; --cell) {
    const Lanes here = picked[cell] &= stalled;
    stalled ^= here;
    UNROLLED for (int digit = 0; digit < 9; ++digit) found[digit] |=
        here & planes.places[digit][cell];
  }
  UNROLLED for (int digit = 0; digit < 9; ++digit) candidates[digit] = found[digit];
}

}  // namespace ninefold::TARGET
