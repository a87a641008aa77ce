// The candidates of every lane, and the sweep that narrows them without a single branch.
// Digits count from 0 here. position.hpp must narrow one puzzle in just the same way.
#pragma once

#include "lanes.hpp"

namespace ninefold::TARGET {

// What a sweep found, lane by lane.
struct Findings {
  Lanes dead;      // met a contradiction
  Lanes progress;  // closed a cell
  Lanes open;      // has a digit with several places in a box
};

class Planes {
 public:
  Lanes places[9][81] = {};  // may this digit go in this cell?
  Lanes closed[81] = {};     // is the cell down to one candidate?

  // Takes the digits in turn, each seeing the cells that the ones before it took.
  // The `resting` lanes stay as they are, and are reported dead.
  Findings sweep(Lanes resting) {
    Findings found = {resting, {}, {}};
    ROLLED for (int digit = 0; digit < 9; ++digit) {
      ROLLED for (int band = 0; band < 3; ++band) narrow_band(digit, band, found.dead);
      ROLLED for (int stack = 0; stack < 3; ++stack) narrow_stack(digit, stack, found.dead);
    }
    ROLLED for (int band = 0; band < 3; ++band) {
      ROLLED for (int stack = 0; stack < 3; ++stack) close_cells(band, stack, found);
    }
    return found;
  }

 private:
  // A triad is the three cells that a box shares with a line. These are the triads of one band
  // (or stack), by box and then by row (or column): does the digit have a place there?
  using Triads = Lanes[3][3];

  static constexpr int cell_at(int band, int stack, int at) {
    return 27 * band + 3 * stack + 9 * (at / 3) + at % 3;
  }

  // A band needs the digit once in each box and once in each row, which leaves six ways to lay it:
  // three diagonals that rise and three that fall. A triad stays only if one of its two is whole.
  // That is peer elimination, pointing and claiming in one rule. Where none is whole, the lane is
  // dead. From then on it keeps all its triads, so that the contradiction spares the cells closed
  // before the guess that led to it.
  static INLINED void keep_triads_that_fit(Triads& triads, Lanes& dead) {
    Lanes rising[3], falling[3], whole = {};
    UNROLLED for (int line = 0; line < 3; ++line) {
      const int next = (line + 1) % 3, last = (line + 2) % 3;
      rising[line] = triads[0][line] & triads[1][next] & triads[2][last];
      falling[line] = triads[0][line] & triads[1][last] & triads[2][next];
      whole |= rising[line] | falling[line];
    }
    dead |= ~whole;
    UNROLLED for (Lanes& diagonal : rising) diagonal |= dead;
    UNROLLED for (int box = 0; box < 3; ++box) {
      UNROLLED for (int line = 0; line < 3; ++line) {
        triads[box][line] = rising[(line + 3 - box) % 3] | falling[(line + box) % 3];
      }
    }
  }

  // Leaves out cells that other digits took, and the rest of a box where the digit owns a cell.
  INLINED void narrow_band(int digit, int band, Lanes& dead) {
    Triads& rows = rows_[band];
    UNROLLED for (int stack = 0; stack < 3; ++stack) {
      BARRIER;
      Lanes in_row[3] = {}, in_column[3] = {}, owned_row[3] = {}, owned_column[3] = {};
      UNROLLED for (int at = 0; at < 9; ++at) {
        const int cell = cell_at(band, stack, at);
        const Lanes left = without(places[digit][cell], taken_[cell]), owned = left & closed[cell];
        in_row[at / 3] |= left;
        in_column[at % 3] |= left;
        owned_row[at / 3] |= owned;
        owned_column[at % 3] |= owned;
      }
      const Lanes owned = owned_row[0] | owned_row[1] | owned_row[2];
      UNROLLED for (int line = 0; line < 3; ++line) {
        rows[stack][line] = owned_row[line] | without(in_row[line], owned);
        columns_[stack][band][line] = owned_column[line] | without(in_column[line], owned);
      }
    }
    keep_triads_that_fit(rows, dead);
  }

  // Where one row triad and one column triad are left in a box, the digit takes their common cell.
  // After the triad rule, this covers hidden singles in rows and columns too.
  INLINED void narrow_stack(int digit, int stack, Lanes& dead) {
    BARRIER;
    Triads triads;
    UNROLLED for (int at = 0; at < 9; ++at) triads[at / 3][at % 3] =
        columns_[stack][at / 3][at % 3];
    keep_triads_that_fit(triads, dead);
    UNROLLED for (int band = 0; band < 3; ++band) {
      const Lanes rows[3] = {rows_[band][stack][0], rows_[band][stack][1], rows_[band][stack][2]};
      const Lanes* columns = triads[band];
      const Lanes several = several_[band][stack][digit] =
          two_or_more(rows[0], rows[1], rows[2]) | two_or_more(columns[0], columns[1], columns[2]);
      UNROLLED for (int at = 0; at < 9; ++at) {
        const int cell = cell_at(band, stack, at);
        const Lanes left = places[digit][cell] &= rows[at / 3] & columns[at % 3];
        taken_[cell] |= without(left, several);
      }
    }
  }

  // A taken cell loses the digits that have other places in the box. If a later digit has no other,
  // both stay for now, and the next sweep finds the lane dead.
  // `once` holds the lanes where a digit so far wants the cell, `twice` those where two do.
  INLINED void close_cells(int band, int stack, Findings& found) {
    Lanes several[9];
    UNROLLED for (int digit = 0; digit < 9; ++digit) found.open |= several[digit] =
        several_[band][stack][digit];
    ROLLED for (int row = 0; row < 3; ++row) {
      UNROLLED for (int column = 0; column < 3; ++column) {
        const int cell = cell_at(band, stack, 0) + 9 * row + column;
        const Lanes taken = taken_[cell];
        Lanes once = {}, twice = {};
        UNROLLED for (int digit = 0; digit < 9; ++digit) {
          const Lanes left = places[digit][cell] =
              without(places[digit][cell], taken & several[digit]);
          twice |= once & left;
          once |= left;
        }
        found.dead |= ~once;
        const Lanes now_closed = taken | ~twice;
        found.progress |= without(now_closed, closed[cell]);
        closed[cell] = now_closed;
        taken_[cell] = Lanes{};
      }
    }
  }

  Lanes taken_[81] = {};         // by a hidden single, in this sweep
  Lanes several_[3][3][9];       // by band, stack and digit: are several triads left in the box?
  Triads rows_[3], columns_[3];  // of the digit in hand, by band and by stack
};

}  // namespace ninefold::TARGET
