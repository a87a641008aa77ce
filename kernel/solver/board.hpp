// The candidates of one puzzle, and the rules that narrow them. Digits count from 0 here.
#pragma once

#include "cells.hpp"

namespace ninefold::TARGET {

// A triad is the three cells that a box shares with a line. A band needs a digit once in each row
// and once in each box, so a triad can hold it only if the other two boxes can put it in the other
// two rows. That is peer elimination, pointing and claiming in one rule.
inline Cells row_triads_that_fit(Cells places) {
  const Cells triads = (places | places >> 1 | places >> 2) & 0111;
  const Cells wrapped = triads | triads << 9;  // so that a shift rotates the rows
  const Cells second = along_band<1>(wrapped), third = along_band<2>(wrapped);
  return (((second & third >> 3) | (third & second >> 3)) >> 3 & 0111) * 07;
}

inline Cells column_triads_that_fit(Cells places) {
  const Cells wrapped = ((places | places >> 3 | places >> 6) & 07) * 011;
  const Cells second = along_stack<1>(wrapped), third = along_stack<2>(wrapped);
  return (((second & third >> 1) | (third & second >> 1)) >> 1 & 07) * 0111;
}

struct Board {
  enum Outcome { kDead, kStalled, kComplete };

  Cells places[9];  // where each digit may go
  Cells placed[9];  // where it is alone in its box
  Cells taken;      // all of `placed`
  Cells singles;    // cells with one candidate
  Cells narrowed;   // cells that lost a candidate to a guess rather than to the rules

  void load(const uint8_t* puzzle) {
    Cells givens[10] = {};
    for (int cell = 0; cell < 81; ++cell) givens[puzzle[cell]] |= only(cell);
    narrowed = Cells{};
    taken = singles = all_cells() & ~givens[0];
    for (int digit = 0; digit < 9; ++digit) {
      placed[digit] = givens[digit + 1];
      places[digit] = givens[0] | placed[digit];
    }
  }

  // Writes the taken cells, and 0 for the rest.
  void store(uint8_t* grid) const {
    Cells bits[4] = {};
    for (int digit = 0; digit < 9; ++digit) {
      for (int bit = 0; bit < 4; ++bit) {
        if ((digit + 1) >> bit & 1) bits[bit] |= placed[digit];
      }
    }
    uint16_t digits[9][16];
    for (int at = 0; at < 9; ++at) {
      Cells column = {};
      for (int bit = 0; bit < 4; ++bit) column |= (bits[bit] >> at & 1) << bit;
      __builtin_memcpy(digits[at], &column, sizeof column);
    }
#pragma GCC unroll 81
    for (int cell = 0; cell < 81; ++cell) {
      grid[cell] = static_cast<uint8_t>(digits[spot_of(cell) % 16][spot_of(cell) / 16]);
    }
  }

  Cells open() const { return all_cells() & ~taken; }

  // The digits that a cell allows, as bits.
  unsigned candidates(int cell) const {
    const int spot = kLayout.spot[cell];
    unsigned digits = 0;
    for (int digit = 0; digit < 9; ++digit) {
      digits |= (places[digit][spot / 16] >> spot % 16 & 1u) << digit;
    }
    return digits;
  }

  void place(int cell, int digit) {
    placed[digit] |= only(cell);
    taken |= only(cell);
    singles |= only(cell);
  }

  // `forced` says that the cell had just one other candidate.
  void remove(int cell, int digit, bool forced) {
    places[digit] &= ~only(cell);
    narrowed |= only(cell);
    if (forced) singles |= only(cell);
  }

  // Sweeps until a sweep settles no cell. A board is complete only after a sweep that began with
  // every cell taken, for that sweep has checked the finished grid.
  Outcome settle() {
    for (;;) {
      const Cells before = taken;
      if (!sweep()) return kDead;
      if (!any(all_cells() & ~before)) return kComplete;
      if (!any((taken | singles) & ~before)) return kStalled;
    }
  }

 private:
  // One pass of the rules over the digits. False on a contradiction.
  bool sweep() {
    Cells once = {}, twice = {}, claimed = {}, faults = {}, others = taken;
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; ++digit) {
      // Three digits at a time see what the earlier ones took: waiting on each would idle the CPU.
      if (digit % 3 == 0) others |= claimed;
      Cells left = places[digit] & (~others | placed[digit]);
      const Cells naked = left & singles;
      // Of two naked singles in one box only the first stays, which empties the other's cell.
      left = (naked & -naked) | (left & where_empty(naked));
      left &= row_triads_that_fit(left) & column_triads_that_fit(left);
      const Cells alone = left & where_empty(left & (left - 1));
      faults |= where_empty(left) | (claimed & alone);
      claimed |= alone;
      twice |= once & left;
      once |= left;
      places[digit] = left;
      placed[digit] = alone;
    }
    singles = once & ~twice;
    faults |= ~once | (taken & ~claimed);
    taken = claimed;
    return !any(faults & all_cells());
  }
};

}  // namespace ninefold::TARGET
