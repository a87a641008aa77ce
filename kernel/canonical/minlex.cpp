#include "canonical/minlex.hpp"

#include <algorithm>
#include <numeric>

namespace ninefold {
namespace {

constexpr uint8_t kUnplaced = 0xFF;
constexpr std::array<uint8_t, 9> kInOrder = {0, 1, 2, 3, 4, 5, 6, 7, 8};

// The first row of a row's band, or the first column of a column's stack.
constexpr int first_of(int line) { return line / 3 * 3; }

// The three bits of `lines` that belong to the band or stack of `line`.
constexpr int triple(int lines, int line) { return lines >> first_of(line) & 7; }

constexpr int count_triple(int bits) { return bits - (bits >> 1) - (bits >> 2); }

int most_leading_empties(int clues) {
  int whole_stacks = 0, in_next_stack = 0;
  for (int first = 0; first < 9; first += 3) {
    const int empties = 3 - count_triple(triple(clues, first));
    whole_stacks += empties / 3;
    in_next_stack = std::max(in_next_stack, empties % 3);
  }
  return 3 * whole_stacks + in_next_stack;
}

}  // namespace

void Minlex::write_form(const uint8_t* grid, uint8_t* form) {
  load(grid);
  int row = 1;
  if (is_latin_square()) {
    std::iota(form, form + 9, 1);
    start_row();
    try_row_pairs();
    finish_row(form + 9);
    row = 2;
  } else {
    start_row();
    try_first_rows();
    finish_row(form);
  }
  for (; row < 9; ++row) {
    start_row();
    for (const Arrangement& arrangement : kept_) try_rows(arrangement);
    finish_row(form + 9 * row);
  }
}

void Minlex::load(const uint8_t* grid) {
  for (int line = 0; line < 9; ++line) {
    Row across{}, down{};
    for (int k = 0; k < 9; ++k) {
      across.digits[k] = grid[9 * line + k];
      down.digits[k] = grid[9 * k + line];
      across.clues |= (across.digits[k] != 0) << k;
      down.clues |= (down.digits[k] != 0) << k;
    }
    rows_[0][line] = across;
    rows_[1][line] = down;
  }
}

bool Minlex::is_latin_square() const {
  for (const auto& side : rows_) {
    for (const Row& row : side) {
      int digits = 0;
      for (uint8_t digit : row.digits) digits |= 1 << digit;
      if (digits != 0x3FE) return false;
    }
  }
  return true;
}

void Minlex::start_row() {
  best_ = ~Text{0};
  offered_.clear();
}

void Minlex::finish_row(uint8_t* cells) {
  for (int position = 0; position < 9; ++position)
    cells[position] = best_ >> 4 * (8 - position) & 15;
  kept_.swap(offered_);
}

// `text` is a whole row, and no greater than the best.
void Minlex::offer(const Arrangement& arrangement, Text text) {
  if (text < best_) {
    best_ = text;
    offered_.clear();
  }
  offered_.push_back(arrangement);
}

// Only a row that can start with the most empty cells is worth laying out.
void Minlex::try_first_rows() {
  int most = 0;
  for (const auto& side : rows_) {
    for (const Row& row : side) most = std::max(most, most_leading_empties(row.clues));
  }
  for (uint8_t side = 0; side < 2; ++side) {
    for (int row = 0; row < 9; ++row) {
      if (most_leading_empties(rows_[side][row].clues) == most)
        try_row({kInOrder, {}, 0, side, 0, 0}, row);
    }
  }
}

// The next row comes from the band under way or, if none is, from any band not yet taken.
void Minlex::try_rows(const Arrangement& arrangement) {
  int allowed = 0x1FF;
  for (int first = 0; first < 9; first += 3) {
    const int taken = triple(arrangement.taken_rows, first);
    if (taken != 0 && taken != 7) allowed = 7 << first;
  }
  for (allowed &= ~arrangement.taken_rows; allowed != 0; allowed &= allowed - 1) {
    try_row(arrangement, __builtin_ctz(allowed));
  }
}

void Minlex::try_row(Arrangement arrangement, int row) {
  if (repeats_earlier_row(arrangement, row)) return;
  arrangement.taken_rows |= 1 << row;
  const Row& cells = rows_[arrangement.side][row];
  if (arrangement.settled_columns != 0x1FF) return choose_stack(arrangement, cells, 0, 0);
  Text text = 0;
  for (uint8_t column : arrangement.columns)
    text = text << 4 | arrangement.label(cells.digits[column]);
  if (text <= best_) offer(arrangement, text);
}

// Equal rows of one band, empty ones above all, give the same form in either order.
bool Minlex::repeats_earlier_row(const Arrangement& arrangement, int row) const {
  const Row* rows = rows_[arrangement.side];
  for (int earlier = first_of(row); earlier < row; ++earlier) {
    const bool waiting = !(arrangement.taken_rows >> earlier & 1);
    if (waiting && rows[earlier].clues == rows[row].clues &&
        rows[earlier].digits == rows[row].digits)
      return true;
  }
  return false;
}

// Of the loose stacks, one with the fewest clues in this row comes next, whatever its digits.
void Minlex::choose_stack(const Arrangement& arrangement, const Row& row, int position, Text text) {
  if (!arrangement.loose_stack(position)) return choose_column(arrangement, row, position, text);
  const auto clues_at = [&](int at) {
    return count_triple(triple(row.clues, arrangement.columns[at]));
  };
  int fewest = 3, end = position;
  for (; end < 9 && arrangement.loose_stack(end); end += 3)
    fewest = std::min(fewest, clues_at(end));
  for (int other = position; other < end; other += 3) {
    if (clues_at(other) != fewest) continue;
    Arrangement swapped = arrangement;
    for (int k = 0; k < 3; ++k)
      std::swap(swapped.columns[position + k], swapped.columns[other + k]);
    choose_column(swapped, row, position, text);
    if (fewest == 0) break;  // It stays loose, so this choice stands for the others.
  }
}

// Of the loose columns of the stack, an empty one comes next; failing that, each in turn.
void Minlex::choose_column(Arrangement arrangement, const Row& row, int position, Text text) {
  const auto digit_at = [&](int at) { return row.digits[arrangement.columns[at]]; };
  const auto go_on = [&](Arrangement& chosen) {
    const Text longer = text << 4 | chosen.label(row.digits[chosen.columns[position]]);
    if (beaten(longer, position)) return;
    if (position == 8) {
      chosen.settled_columns |= row.clues;
      offer(chosen, longer);
    } else if (position % 3 == 2) {
      choose_stack(chosen, row, position + 1, longer);
    } else {
      choose_column(chosen, row, position + 1, longer);
    }
  };
  int end = position;
  for (; end < first_of(position) + 3 && arrangement.loose(end); ++end) {
    if (digit_at(end) == 0) {
      std::swap(arrangement.columns[position], arrangement.columns[end]);
      return go_on(arrangement);
    }
  }
  for (int other = position + 1; other < end; ++other) {
    Arrangement swapped = arrangement;
    std::swap(swapped.columns[position], swapped.columns[other]);
    go_on(swapped);
  }
  go_on(arrangement);
}

// In a full grid all 23,328 layouts of the first row spell 123456789, so the second row is
// searched along with it: each of its cells spells the position of the same digit in the first.
void Minlex::try_row_pairs() {
  Placing nothing;
  nothing.columns.fill(kUnplaced);
  nothing.positions.fill(kUnplaced);
  for (int side = 0; side < 2; ++side) {
    for (int top = 0; top < 9; ++top) {
      uint8_t column_of[10];
      for (int column = 0; column < 9; ++column)
        column_of[rows_[side][top].digits[column]] = column;
      for (int second = first_of(top); second < first_of(top) + 3; ++second) {
        if (second == top) continue;
        RowPair pair{side, top, second, {}};
        for (int column = 0; column < 9; ++column)
          pair.above[column] = column_of[rows_[side][second].digits[column]];
        follow_pair(pair, nothing, 0, 0);
      }
    }
  }
}

void Minlex::follow_pair(const RowPair& pair, const Placing& placing, int position, Text text) {
  if (position == 9) return offer_pair(pair, placing, text);
  if (placing.columns[position] == kUnplaced) {
    for (int column = 0; column < 9; ++column) {
      if (!placing.admits(position, column)) continue;
      Placing longer = placing;
      longer.put(position, column);
      follow_pair(pair, longer, position, text);
    }
    return;
  }
  // The column whose position this cell spells goes as far left as it can.
  Placing longer = placing;
  const int above = pair.above[placing.columns[position]];
  for (int place = position + 1; longer.positions[above] == kUnplaced; ++place) {
    if (longer.admits(place, above)) longer.put(place, above);
  }
  text = text << 4 | (longer.positions[above] + 1);
  if (!beaten(text, position)) follow_pair(pair, longer, position + 1, text);
}

void Minlex::offer_pair(const RowPair& pair, const Placing& placing, Text text) {
  Arrangement arrangement{};
  arrangement.columns = placing.columns;
  arrangement.side = pair.side;
  arrangement.taken_rows = 1 << pair.top | 1 << pair.second;
  arrangement.settled_columns = 0x1FF;
  for (uint8_t column : placing.columns)
    arrangement.label(rows_[pair.side][pair.top].digits[column]);
  offer(arrangement, text);
}

// Stacks fill from the left, so the first position of a stack tells which stack stands there.
bool Minlex::Placing::admits(int position, int column) const {
  if (columns[position] != kUnplaced || positions[column] != kUnplaced) return false;
  const uint8_t leader = columns[first_of(position)];
  if (leader != kUnplaced) return first_of(leader) == first_of(column);
  const uint8_t* stack = &positions[first_of(column)];
  return (stack[0] & stack[1] & stack[2]) == kUnplaced;
}

void Minlex::Placing::put(int position, int column) {
  columns[position] = column;
  positions[column] = position;
}

}  // namespace ninefold
