// The candidates of every lane, and the sweep that narrows them without a single branch.
// Digits count from 0 here.
#pragma once

#include "lanes.hpp"

namespace ninefold::TARGET {

// What a sweep found, lane by lane.
struct Findings {
  Lanes dead;      // met a contradiction
  Lanes progress;  // closed a cell
  Lanes open;      // still has a cell to close
};

class Planes {
 public:
  Lanes places[9][81] = {};  // may this digit go in this cell?
  Lanes closed[81] = {};     // is the cell down to one candidate?

  Planes() {
    for (Lanes& cell : untaken_) cell = ~Lanes{};
  }

  // Takes the digits in turn, each seeing the cells that the ones before it took.
  // The `resting` lanes stay as they are, and are reported dead.
  Findings sweep(Lanes resting) {
    Lanes dead = resting;
    for (Lanes(&digit)[81] : places) {
      UNROLLED for (int box = 0; box < 9; ++box) find_triads(digit, box / 3, box % 3);
      for (Triads& group : triads_) keep_triads_that_fit(group, dead);
      UNROLLED for (int box = 0; box < 9; ++box) take_hidden_singles(digit, box / 3, box % 3);
    }
    return close_cells(dead);
  }

 private:
  // A triad is the three cells that a box shares with a line. These are the triads of one band
  // (or stack), by box and then by row (or column): does the digit have a place there?
  using Triads = Lanes[3][3];

  static constexpr int cell_at(int band, int stack, int at) {
    return 27 * band + 3 * stack + 9 * (at / 3) + at % 3;
  }

  // Leaves out cells that other digits took, and the rest of a box where the digit owns a cell.
  INLINED void find_triads(const Lanes* digit, int band, int stack) {
    Lanes left[9], owned = {};
    UNROLLED for (int at = 0; at < 9; ++at) {
      const int cell = cell_at(band, stack, at);
      left[at] = digit[cell] & untaken_[cell];
      owned |= left[at] & closed[cell];
    }
    const Lanes unowned = ~owned;
    UNROLLED for (int at = 0; at < 9; ++at) left[at] &= closed[cell_at(band, stack, at)] | unowned;
    UNROLLED for (int line = 0; line < 3; ++line) {
      triads_[band][stack][line] = left[3 * line] | left[3 * line + 1] | left[3 * line + 2];
      triads_[3 + stack][band][line] = left[line] | left[line + 3] | left[line + 6];
    }
  }

  // A band needs the digit once in each box and once in each row, so a triad can hold it only if
  // the other two boxes can put it in the other two rows. That is peer elimination, pointing and
  // claiming in one rule. Where nothing fits, the lane is dead. A dead lane keeps all its triads,
  // so that a contradiction never wipes out a cell closed before the guess that led to it.
  static INLINED void keep_triads_that_fit(Triads& triads, Lanes& dead) {
    Triads had;
    UNROLLED for (int at = 0; at < 9; ++at) had[at / 3][at % 3] = triads[at / 3][at % 3];
    UNROLLED for (int box = 0; box < 3; ++box) {
      const Lanes *second = had[(box + 1) % 3], *third = had[(box + 2) % 3];
      Lanes fit[3];
      UNROLLED for (int line = 0; line < 3; ++line) {
        const int next = (line + 1) % 3, last = (line + 2) % 3;
        fit[line] = had[box][line] & ((second[next] & third[last]) | (second[last] & third[next]));
      }
      if (box == 0) dead |= ~(fit[0] | fit[1] | fit[2]);
      UNROLLED for (int line = 0; line < 3; ++line) triads[box][line] = fit[line] | dead;
    }
  }

  // Where one row triad and one column triad are left in a box, the digit takes their common cell.
  // After the triad rule, this covers hidden singles in rows and columns too.
  INLINED void take_hidden_singles(Lanes* digit, int band, int stack) {
    Lanes rows[3], columns[3];
    UNROLLED for (int line = 0; line < 3; ++line) {
      rows[line] = triads_[band][stack][line];
      columns[line] = triads_[3 + stack][band][line];
    }
    const Lanes several =
        two_or_more(rows[0], rows[1], rows[2]) | two_or_more(columns[0], columns[1], columns[2]);
    UNROLLED for (int at = 0; at < 9; ++at) {
      const int cell = cell_at(band, stack, at);
      const Lanes untaken = untaken_[cell];
      const Lanes left = digit[cell] & untaken & rows[at / 3] & columns[at % 3];
      digit[cell] = left;
      untaken_[cell] = untaken ^ (left & ~several);
    }
  }

  // Invariant: `once` holds the lanes where a digit so far wants the cell, `twice` those where two
  // do. The digits after a cell's taker have already left it, so going backwards meets it first.
  INLINED Findings close_cells(Lanes dead) {
    Lanes progress = {}, open = {}, alive = ~dead;
    for (int cell = 0; cell < 81; ++cell) {
      const Lanes untaken = untaken_[cell];
      Lanes once = places[8][cell], twice = {};
      UNROLLED for (int digit = 7; digit >= 0; --digit) {
        const Lanes here = places[digit][cell], rival = here & once;
        places[digit][cell] = here ^ (rival & ~untaken);
        twice |= rival;
        once |= here;
      }
      const Lanes several = twice & untaken;
      alive &= once;
      open |= several;
      progress |= ~(several | closed[cell]);
      closed[cell] = ~several;
      untaken_[cell] = ~Lanes{};
    }
    return {~alive, progress, open};
  }

  Lanes untaken_[81];  // by a hidden single, in this sweep
  Triads triads_[6];   // of the digit in hand: three bands, then three stacks
};

}  // namespace ninefold::TARGET
