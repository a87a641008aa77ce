// The fast path of formats/text.py: puzzles on one line or in nine rows, and what lies between.
#pragma once

#include "text/scanner.hpp"

namespace ninefold::text {

struct TextRules {
  bool lines;
  bool grids;
  bool titles;
};

// An id, a hash or the start of a link.
inline bool take_prefix(Cursor& cursor) {
  constexpr size_t kLongestPrefix = 68;
  if (!is_digit(cursor.peek()) && !is_letter(cursor.peek()) && cursor.peek() != ' ') return false;
  size_t length = 0;
  for (size_t k = 0; k < kLongestPrefix; ++k) {
    const uint8_t byte = cursor.peek(k);
    if (is_digit(byte) || is_letter(byte) || is_blank(byte)) continue;
    if (!among(byte, " \t,;:|=?/") || (cursor.peek() == ' ' && byte != ' ')) break;
    length = k + 1;
  }
  cursor.at += length;
  return length > 0;
}

inline bool take_puzzle_line(Cursor& cursor, uint8_t* cells) {
  if (!take_cells(cursor, cells)) {
    if (!take_prefix(cursor) || !take_cells(cursor, cells) || is_full(cells)) return false;
  }
  if (cursor.take_line_end()) return true;
  if (!among(cursor.peek(), " \t,;:|#&")) return false;
  // A full grid may be the solution of a puzzle further on.
  constexpr ptrdiff_t kShortestPuzzle = 26;
  const uint8_t* end = cursor.line_end();
  if (end - cursor.at > kShortestPuzzle && is_full(cells)) return false;
  cursor.at = end;
  return cursor.take_line_end();
}

// "5 3 0 0 7 0 0 0 0", whose marks are checked later with those of the other rows.
inline bool take_spaced_row(Cursor& cursor, uint8_t* marks) {
  using Pairs = uint16_t __attribute__((vector_size(16)));
  using Eight = uint8_t __attribute__((vector_size(8)));
  if (cursor.left() < 17) return false;
  const Pairs pairs = reinterpret_cast<Pairs>(load(cursor.at));
  if (any(where(pairs >> 8 != ' '))) return false;
  const Eight firsts = __builtin_convertvector(pairs, Eight);
  std::memcpy(marks, &firsts, 8);
  marks[8] = cursor.at[16];
  cursor.at += 17;
  cursor.skip_spaces();
  return cursor.take_line_end();
}

inline bool take_compact_row(Cursor& cursor, uint8_t* marks) {
  if (cursor.peek() < '.' || (cursor.peek(9) != '\n' && cursor.peek(9) != '\r')) return false;
  std::memcpy(marks, cursor.at, 9);
  cursor.at += 9;
  return cursor.take_line_end();
}

inline bool take_framed_row(Cursor& cursor, uint8_t* marks) {
  int count = 0;
  for (; !cursor.take_line_end(); ++cursor.at) {
    const uint8_t mark = cursor.peek();
    if (mark == ' ' || (mark == '|' && count != 1)) continue;  // "1 | ..." is a row's label
    if (count == 9 || !(is_digit(mark) || is_blank(mark))) return false;
    marks[count++] = mark;
  }
  return count == 9;
}

inline bool take_row(Cursor& cursor, uint8_t* marks) {
  return attempt(cursor, [&](Cursor& c) { return take_spaced_row(c, marks); }) ||
         attempt(cursor, [&](Cursor& c) { return take_compact_row(c, marks); }) ||
         attempt(cursor, [&](Cursor& c) { return take_framed_row(c, marks); });
}

// Whether a row has dashes and no digit, and so may be a rule.
inline bool has_doubtful_row(const uint8_t* marks) {
  Bytes dashes{};
  for (int at : kStrides) dashes |= where(is_dash(load(marks + at)));
  for (const uint8_t* row = marks; any(dashes) && row < marks + 81; row += 9) {
    if (std::none_of(row, row + 9, is_digit) && std::any_of(row, row + 9, is_dash<uint8_t>)) {
      return true;
    }
  }
  return false;
}

// The widths of gaps between rows, as in formats/stacking.py.
constexpr int kRule = 2, kBlank = 3, kTitle = 1000;

inline bool is_rule(const uint8_t* at, const uint8_t* end) {
  bool joints = false;
  int dashes = 0;
  for (; at != end; ++at) {
    if (!among(*at, "-=+| ")) return false;
    joints |= *at == '+' || *at == '=';
    dashes += *at == '-';
  }
  return dashes <= 60 && (joints || dashes > 9);
}

// A short line that starts with a word, or a bare number of up to three digits.
inline bool is_title(const uint8_t* at, const uint8_t* end) {
  constexpr ptrdiff_t kLongestTitle = 40;
  if (end - at <= 3 && std::all_of(at, end, is_digit)) return true;
  if (end - at < 2 || end - at > kLongestTitle) return false;
  // These start a letter or a Chinese character, be the text UTF-8, GBK or Windows-1252.
  if (*at >= 0xB0 && *at <= 0xD6) return !among(*at, "\xB7\xC2\xC3");
  if (*at >= 0xE4 && *at <= 0xE9) return true;
  return is_letter(at[0]) && is_letter(at[1]) && !among(at[0], "xXoO") && !is_blank(at[1]);
}

// Takes a line that holds no cells and gives its width as a gap, or 0.
inline int take_gap(Cursor& cursor, TextRules rules) {
  if (cursor.take_line_end()) return kBlank;
  int gap = 0;
  const bool taken = attempt(cursor, [&](Cursor& ahead) {
    ahead.skip_spaces();
    const uint8_t* end = ahead.line_end();
    if (ahead.at == end || *ahead.at == '#') {
      gap = kBlank;
    } else if (rules.grids && is_rule(ahead.at, end)) {
      gap = kRule;
    } else if (rules.titles && is_title(ahead.at, end)) {
      gap = kTitle;
    }
    ahead.at = end;
    return gap > 0 && ahead.take_line_end();
  });
  return taken ? gap : 0;
}

// Nine rows, with the same gap after each band and no other. `inner` is that gap.
inline bool take_nine_rows(Cursor& cursor, uint8_t* cells, int& inner) {
  uint8_t marks[81];
  int gaps[3] = {};
  for (int row = 0; row < 9; ++row) {
    while (!take_row(cursor, marks + 9 * row)) {
      const int gap = row == 3 || row == 6 ? take_gap(cursor, {false, true, false}) : 0;
      if (gap == 0 || (gaps[row / 3] += gap) > 4 * kBlank) return false;
    }
  }
  inner = gaps[1];
  return gaps[1] == gaps[2] && read_cells(marks, cells) && !has_doubtful_row(marks);
}

// Only a gap wider than those inside it shows that a grid has no tenth row.
inline bool take_grid(Cursor& cursor, uint8_t* cells, TextRules rules) {
  int inner = 0;
  if (!take_nine_rows(cursor, cells, inner)) return false;
  for (int after = 0; after <= inner;) {
    const int gap = take_gap(cursor, rules);
    if (gap == 0) return false;
    after += gap;
  }
  return true;
}

// Grids with nothing between them. A missing row would shift all that follow, so a grid is taken
// only when it and the next two look whole.
inline void take_gapless_grids(Cursor& cursor, Records& records) {
  Cursor starts[3], ahead = cursor;
  uint8_t cells[3][81];
  for (size_t k = 0; !records.full(); ++k) {
    starts[k % 3] = ahead;
    int inner = 0;
    if (!take_nine_rows(ahead, cells[k % 3], inner) || inner > 0 || rows_clash(cells[k % 3])) {
      return;
    }
    if (k < 2) continue;
    std::memcpy(records.next(), cells[(k - 2) % 3], 81);
    records.add(cursor.line);
    cursor = starts[(k - 1) % 3];
  }
}

inline void scan_text(Cursor& cursor, Records& records, TextRules rules) {
  const auto line = [&](Cursor& c) { return take_puzzle_line(c, records.next()); };
  const auto grid = [&](Cursor& c) { return take_grid(c, records.next(), rules); };
  bool after_grid = false;  // the next record is most likely of the same kind
  while (!records.full()) {
    const int64_t start = cursor.line;
    if (after_grid && attempt(cursor, grid)) {
      records.add(start);
    } else if (rules.lines && attempt(cursor, line)) {
      records.add(start);
      after_grid = false;
    } else if (rules.grids && !after_grid && attempt(cursor, grid)) {
      records.add(start);
      after_grid = true;
    } else if (take_gap(cursor, rules) == 0) {
      if (rules.grids) take_gapless_grids(cursor, records);
      return;
    }
  }
}

}  // namespace ninefold::text
