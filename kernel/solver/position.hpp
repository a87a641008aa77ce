// One puzzle's candidates, narrowed and guessed at exactly as in a lane. Digits count from 0 here.
//
// A vector holds one cell of every box, laid out as in cells.hpp, with a bit for each digit.
#pragma once

#include "cells.hpp"
#include "lanes.hpp"

namespace ninefold::TARGET {

using Boxes = Cells;
constexpr uint16_t kAllDigits = 0x1FF;

class Position {
 public:
  enum Outcome { kDead, kProgress, kQuiet, kSolved };

  // `digits_of(cell)` gives each cell's candidates.
  template <typename DigitsOf>
  INLINED void load(DigitsOf digits_of) {
    fill(digits_, digits_of);
    UNROLLED for (Boxes& ages : ages_) ages = Boxes{};
    close([&](int at) { return if_single(digits_[at]); });
  }

  template <typename AgeOf>
  void load_ages(AgeOf age_of) {
    fill(ages_, age_of);
  }

  // Every cell must be closed.
  void store(uint8_t* grid) {
#pragma GCC unroll 81
    for (int cell = 0; cell < 81; ++cell)
      grid[cell] = __builtin_ctz(2 * word(digits_, spot_of(cell)));
  }

  unsigned candidates(int cell) { return word(digits_, kLayout.spot[cell]); }

  // Whole vectors are written, because the CPU is slow to read one just after a part has changed.
  void place(int cell, uint16_t digit) {
    const Boxes box = ~where_empty(only(cell));
    const int at = kLayout.spot[cell] % 16;
    digits_[at] = (digits_[at] & ~box) | (box & digit);
    closed_rows_[at / 3] |= box & digit;
    closed_columns_[at % 3] |= box & digit;
    closed_sum_ += box & digit;
  }

  // Before a new guess. As in guesses.hpp, a cell's age is the pending guesses made since it
  // closed.
  INLINED void grow_older() {
    UNROLLED for (int at = 0; at < 9; ++at) ages_[at] -= is_closed(digits_[at]);
  }

  // Gives all nine digits back to the cells closed since the latest guess, which may now be
  // `spent`.
  INLINED void reopen(bool spent) {
    const Boxes younger = Boxes{} + static_cast<uint16_t>(spent);
    close([&](int at) {
      const Boxes reopened = where_empty(ages_[at]), kept = digits_[at] & ~reopened;
      digits_[at] |= all_cells() & reopened;
      ages_[at] -= younger & ~reopened;
      return kept;
    });
  }

  // `Planes::sweep` takes the digits in turn, and each leaves the cells that earlier ones took.
  // Here all go at once, and again for as long as leaving those cells costs a digit a triad.
  INLINED Outcome sweep() {
    BARRIER;
    Triads rows, columns;
    const Boxes owned = closed_rows_[0] | closed_rows_[1] | closed_rows_[2];
    UNROLLED for (int line = 0; line < 3; ++line) {
      rows[line] = closed_rows_[line] | (in_row(digits_, line) & ~owned);
      columns[line] = closed_columns_[line] | (in_column(digits_, line) & ~owned);
    }
    Boxes single = narrow(rows, columns);
    while (take_cells(rows, columns, single)) {
      const Boxes earlier = single;
      single = narrow(rows, columns);
      if (!any(single ^ earlier)) break;
    }

    const Boxes in_bands = rows[0] | rows[1] | rows[2];
    const Boxes in_stacks = columns[0] | columns[1] | columns[2];
    if (!covers(in_bands & in_stacks, all_cells())) {
      // Only a digit that is closed twice in a box makes the sum differ.
      if (any(closed_sum_ ^ owned)) die(rows, columns, in_bands, in_stacks);
      return kDead;
    }
    BARRIER;
    const Boxes before = closed_sum_;
    Boxes fewest = all_cells();
    close([&](int at) {
      const Boxes fit = digits_[at] & rows[at / 3] & columns[at % 3];
      const Boxes left = digits_[at] = fit & ~below(fit & single);
      fewest = lower(fewest, left);
      return if_single(left);
    });
    if (any(where_empty(fewest) & all_cells())) return kDead;
    if (covers(single, all_cells())) return kSolved;
    return any(closed_sum_ ^ before) ? kProgress : kQuiet;
  }

  // The cell that `pick_cells` picks.
  int best_cell() const {
    Boxes open[9];
    UNROLLED for (int at = 0; at < 9; ++at) open[at] = is_closed(digits_[at]) + 1;
    Triads rows, columns;
    UNROLLED for (int line = 0; line < 3; ++line) {
      rows[line] = open[3 * line] + open[3 * line + 1] + open[3 * line + 2];
      columns[line] = open[line] + open[line + 3] + open[line + 6];
    }
    // A rank is the reach, kept above zero, and then the cell's number.
    const Boxes box = rows[0] + rows[1] + rows[2] + 2;
    const Boxes corners = {0, 3, 6, 0, 27, 30, 33, 0, 54, 57, 60};
    UNROLLED for (uint16_t line = 0; line < 3; ++line) {
      const Boxes row = along_band<1>(rows[line]) + along_band<2>(rows[line]) - rows[line] + box;
      const Boxes column =
          along_stack<1>(columns[line]) + along_stack<2>(columns[line]) - columns[line];
      rows[line] = row * 128 + (corners + (Boxes{} + line) * 9);
      columns[line] = column * 128 + line;
    }
    // Two candidates, or else three, or else an even number, or else any.
    const auto best_without = [&](auto excess) {
      BARRIER;
      Boxes best = {};
      UNROLLED for (int at = 0; at < 9; ++at) {
        const Boxes wanted = where_empty(excess(digits_[at])) & ~is_closed(digits_[at]);
        best = higher(best, (rows[at / 3] + columns[at % 3]) & wanted);
      }
      return highest(best);
    };
    int best = best_without([](Boxes digits) { return without_lowest<2>(digits); });
    if (best == 0) best = best_without([](Boxes digits) { return without_lowest<3>(digits); });
    if (best == 0) best = best_without([](Boxes digits) { return odd(digits); });
    if (best == 0) best = best_without([](Boxes) { return Boxes{}; });
    return best % 128;
  }

 private:
  using Triads = Boxes[3];  // by row (or column) of the box: the digits that have a place there
  using Word = uint16_t __attribute__((may_alias));

  static Word& word(Boxes* cells, unsigned spot) {
    return reinterpret_cast<Word*>(&cells[spot % 16])[spot / 16];
  }

  template <typename WordOf>
  static INLINED void fill(Boxes (&cells)[9], WordOf word_of) {
    UNROLLED for (Boxes& boxes : cells) boxes = Boxes{};
#pragma GCC unroll 81
    for (int cell = 0; cell < 81; ++cell) word(cells, spot_of(cell)) = word_of(cell);
  }

  // `digit_at(at)` gives the digit of each closed cell, and 0 for an open one.
  template <typename DigitAt>
  INLINED void close(DigitAt digit_at) {
    Boxes sum = {};
    Triads columns = {};
    UNROLLED for (int line = 0; line < 3; ++line) {
      Boxes row = {};
      UNROLLED for (int column = 0; column < 3; ++column) {
        const Boxes digit = digit_at(3 * line + column);
        row |= digit;
        columns[column] |= digit;
        sum += digit;
      }
      closed_rows_[line] = row;
    }
    UNROLLED for (int line = 0; line < 3; ++line) closed_columns_[line] = columns[line];
    closed_sum_ = sum;
  }

  // Gives the digits that have one place left in their box, or none.
  static INLINED Boxes narrow(Triads& rows, Triads& columns) {
    BARRIER;
    keep_triads_that_fit<along_band<1>, along_band<2>>(rows);
    keep_triads_that_fit<along_stack<1>, along_stack<2>>(columns);
    return ~(several(rows) | several(columns));
  }

  // The first digit to take a cell shuts out the later ones. True if that cost a digit a triad.
  INLINED bool take_cells(Triads& rows, Triads& columns, Boxes single) {
    UNROLLED for (int at = 0; at < 9; ++at) {
      const Boxes takers = digits_[at] & (rows[at / 3] & single) & columns[at % 3];
      digits_[at] &= takers ^ (takers - 1);
    }
    BARRIER;
    Boxes lost = {};
    UNROLLED for (int line = 0; line < 3; ++line) {
      const Boxes row = rows[line] & ~in_row(digits_, line);
      const Boxes column = columns[line] & ~in_column(digits_, line);
      lost |= row | column;
      rows[line] ^= row;
      columns[line] ^= column;
    }
    return any(lost);
  }

  // A lane narrows digit by digit, bands before stacks, up to the first that does not fit. That can
  // outlast the retry: of two old cells with one digit in a box, it may leave one empty.
  INLINED void die(const Triads& rows, const Triads& columns, Boxes in_bands, Boxes in_stacks) {
    const Boxes bands = all_cells() & ~in_bands, stacks = all_cells() & ~in_stacks;
    const unsigned unfit = bands[0] | bands[4] | bands[8] | stacks[0] | stacks[1] | stacks[2];
    uint64_t spared = (unfit ^ -unfit) & kAllDigits, by_band[3], by_stack = 0;
    UNROLLED for (int band = 0; band < 3; ++band) by_band[band] =
        (spared |= bands[4 * band]) * 0x1'0001'0001;
    UNROLLED for (int stack = 0; stack < 3; ++stack) by_stack |= (spared |= stacks[stack])
                                                                 << 16 * stack;
    const Boxes in_rows = Boxes(Bands{by_band[0], by_band[1], by_band[2]});
    const Boxes in_columns = Boxes(Bands{} + by_stack);
    UNROLLED for (int at = 0; at < 9; ++at) {
      digits_[at] &= (rows[at / 3] | in_rows) & (columns[at % 3] | in_columns);
    }
  }

  template <int count>
  static INLINED Boxes without_lowest(Boxes digits) {
    UNROLLED for (int done = 0; done < count; ++done) digits &= digits - 1;
    return digits;
  }
  static INLINED Boxes is_closed(Boxes digits) { return where_empty(without_lowest<1>(digits)); }
  static INLINED Boxes if_single(Boxes digits) { return digits & is_closed(digits); }
  static INLINED Boxes odd(Boxes digits) {
    UNROLLED for (int shift = 8; shift > 0; shift /= 2) digits ^= digits >> shift;
    return digits & 1;
  }

  static INLINED Boxes in_row(const Boxes* box, int row) {
    return box[3 * row] | box[3 * row + 1] | box[3 * row + 2];
  }
  static INLINED Boxes in_column(const Boxes* box, int column) {
    return box[column] | box[column + 3] | box[column + 6];
  }
  static INLINED Boxes several(const Triads& triads) {
    return two_or_more(triads[0], triads[1], triads[2]);
  }

  // A triad can hold a digit only if the other two boxes can put it in the other two lines.
  template <Boxes (*second_box)(Boxes), Boxes (*third_box)(Boxes)>
  static INLINED void keep_triads_that_fit(Triads& triads) {
    Triads second, third;
    UNROLLED for (int line = 0; line < 3; ++line) {
      second[line] = second_box(triads[line]);
      third[line] = third_box(triads[line]);
    }
    UNROLLED for (int line = 0; line < 3; ++line) {
      const int next = (line + 1) % 3, last = (line + 2) % 3;
      triads[line] &= (second[next] & third[last]) | (second[last] & third[next]);
    }
  }

  // By place in the box.
  Boxes digits_[9];
  Boxes ages_[9];
  // The digits of the cells that are down to one. Their sum grows whenever a cell closes.
  Triads closed_rows_, closed_columns_;
  Boxes closed_sum_;
};

}  // namespace ninefold::TARGET
