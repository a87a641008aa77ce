// The fast path of text/plain.py: puzzles on one line or in nine rows, and what lies between.
#pragma once

#include "text/scanner.hpp"

namespace ninefold::text {

struct TextRules {
  bool lines;
  bool grids;
  bool titles;
  bool seconds;   // a second puzzle on a line may be skipped, since the user has been told
  bool last;      // nothing follows this text
  uint8_t blank;  // the file's own
};

constexpr ptrdiff_t kShortestPuzzle = 26;  // even a damaged one, as in text/lines.py
constexpr TextRules kWithinGrids{false, true, false, false, false, '.'};

// The cells after an id, a hash or the start of a link.
inline bool take_prefixed_cells(Cursor& cursor, uint8_t* cells) {
  constexpr size_t kLongestPrefix = 68;
  const uint8_t* last = cursor.at + std::min(cursor.left(), kLongestPrefix);
  cursor.skip_spaces();
  if (cursor.at < last && take_cells(cursor, cells)) return true;
  if (!is_digit(cursor.peek()) && !is_letter(cursor.peek())) return false;
  while (cursor.at < last) {
    const uint8_t byte = *cursor.at++;
    if (is_digit(byte) || is_letter(byte) || is_blank(byte)) continue;
    if (!among(byte, " \t,;:|=?/")) return false;
    if (take_cells(cursor, cells)) return true;
  }
  return false;
}

// Whether cells with a blank among them stand anywhere in this text.
inline bool has_puzzle(const uint8_t* at, const uint8_t* end, uint8_t blank) {
  uint8_t cells[81];
  for (; end - at >= 81; ++at) {
    if (!among(*at, " \t,;:") && read_cells(at, cells, blank)) {
      if (!is_full(cells)) return true;
      at += 80;
    }
  }
  return false;
}

inline bool take_puzzle_line(Cursor& cursor, uint8_t* cells, TextRules rules) {
  const uint8_t blank = rules.blank;
  if (!take_cells(cursor, cells, blank)) {
    if (blank != '.' || !take_prefixed_cells(cursor, cells) || is_full(cells)) return false;
  }
  if (cursor.take_line_end()) return true;
  if (!among(cursor.peek(), " \t,;:|#&") || cursor.peek() == blank) return false;
  // A full grid may be the solution of a puzzle further on.
  const uint8_t* end = cursor.line_end();
  if (end - cursor.at > kShortestPuzzle && is_full(cells)) return false;
  if (!rules.seconds && end - cursor.at > 81 &&
      has_puzzle(cursor.at, find(cursor.at, end, '#'), blank))
    return false;
  cursor.at = end;
  return cursor.take_line_end();
}

// Nine rows like "5 3 0 0 7 0 0 0 0" or "530070000" that all end in the same bytes.
// The cursor moves only on success.
template <bool kSpaced>
inline bool take_even_rows(Cursor& cursor, uint8_t* cells, uint8_t blank) {
  using Pairs = uint16_t __attribute__((vector_size(16)));
  using Eight = uint8_t __attribute__((vector_size(8)));
  constexpr size_t kWidth = kSpaced ? 17 : 9;
  if (cursor.left() <= 9 * kWidth) return false;
  Cursor second{cursor.at + kWidth, cursor.end, 0};
  second.skip_spaces();
  if (!second.take_line_end()) return false;
  const size_t stride = second.at - cursor.at;
  if (stride > kWidth + 4 || cursor.left() < 9 * stride) return false;

  const auto ending = [&](const uint8_t* row) {
    uint32_t last_four;
    std::memcpy(&last_four, row + stride - 4, 4);
    return last_four >> 8 * (kWidth + 4 - stride);
  };
  const uint32_t first_ending = ending(cursor.at);
  uint32_t odd = 0;
  Pairs odd_spaces{};
  Eight odd_marks{};
  const uint8_t* row = cursor.at;
#pragma GCC unroll 1  // unrolled, it runs out of registers
  for (uint8_t* to = cells; to < cells + 81; to += 9, row += stride) {
    Eight marks;
    if constexpr (kSpaced) {
      const Pairs pairs = reinterpret_cast<Pairs>(load(row));
      odd_spaces |= (pairs >> 8) ^ ' ';
      marks = __builtin_convertvector(pairs, Eight);
    } else {
      std::memcpy(&marks, row, 8);
    }
    const Eight digit = reinterpret_cast<Eight>(marks - '0' <= 9);
    const Eight eight = (marks - '0') & digit;
    odd_marks |= (marks ^ blank) & ~digit;
    std::memcpy(to, &eight, 8);
    const uint8_t ninth = row[kWidth - 1];
    to[8] = (ninth - '0') * is_digit(ninth);
    odd |= (ending(row) ^ first_ending) | (!is_digit(ninth) & (ninth != blank));
  }
  if (odd != 0 || reinterpret_cast<uint64_t>(odd_marks) != 0 || any(where(odd_spaces)))
    return false;
  cursor.at = row;
  cursor.line += 9;
  if (row[-1] == '\r') cursor.take('\n');
  return true;
}

// A row with any spaces and bars in it. Its marks are checked later, with all the others.
inline bool take_row(Cursor& cursor, uint8_t* marks, uint8_t blank) {
  uint8_t found[16];
  size_t count = 0;
  bool labelled = false;  // as in "1 | 5 3 ..."
  const uint8_t* end = cursor.line_end();
  for (const uint8_t* at = cursor.at; at != end; ++at) {
    found[count % 16] = *at;
    labelled |= (*at == '|') & (count == 1);
    count += !among(*at, " |");
  }
  if (count != 9 || labelled) return false;
  if (!is_digit(found[0]) && !is_blank(found[0]) && found[0] != blank) return false;
  std::memcpy(marks, found, 9);
  cursor.at = end;
  return cursor.take_line_end();
}

// Whether a row has dashes and no digit, and so may be a rule; or a zero, and so may be negative.
inline bool has_doubtful_row(const uint8_t* marks) {
  Bytes dashes{};
  for (int at : kStrides) dashes |= where(is_dash(load(marks + at)));
  for (const uint8_t* row = marks; any(dashes) && row < marks + 81; row += 9) {
    if (std::none_of(row, row + 9, is_dash<uint8_t>)) continue;
    if (std::none_of(row, row + 9, is_digit) || std::count(row, row + 9, '0') > 0) return true;
  }
  return false;
}

// The widths of gaps between rows, as in text/stacking.py.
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

// A number such as "12" or "12.", or a short line that starts with a word and has few marks, no
// link and no comma at its end.
inline bool is_title(const uint8_t* at, const uint8_t* end) {
  if (is_digit(*at)) {
    const ptrdiff_t digits = std::find_if_not(at, end, is_digit) - at;
    const bool alone = at + digits + among(end[-1], ".):") == end;
    return alone && digits <= (*at == '0' ? 3 : 7);
  }
  const auto is_mark = [](uint8_t byte) { return is_digit(byte) || is_blank(byte); };
  if (end - at >= kShortestPuzzle) {
    if (end - at > 80 || std::count_if(at, end, is_mark) >= kShortestPuzzle) return false;
  }
  for (const uint8_t* slash = at; end - (slash = find(slash, end, '/')) > 1; ++slash) {
    if (among(slash[1], "/?")) return false;
  }
  while (at != end && among(*at, "= ")) ++at;
  if (end - at < 2 || end[-1] == ',') return false;
  const auto is = [&](int k, char letter) { return (at[k] | 0x20) == letter; };
  if (end - at > 3 && is(0, 'r') && is(1, 'o') && is(2, 'w')) return false;  // "Row 1: ..."
  // These start a letter or a Chinese character, be the text UTF-8, GBK or Windows-1252.
  if (*at >= 0xB0 && *at <= 0xD6) return !among(*at, "\xB7\xC2\xC3");
  if (*at >= 0xE4 && *at <= 0xE9) return true;
  return is_letter(at[0]) && is_letter(at[1]) && !among(at[0], "xXoO") && !is_blank(at[1]);
}

// A line that starts with "#", unless that may be the blank of a whole puzzle.
inline bool is_comment(const uint8_t* at, const uint8_t* end) {
  if (*at != '#') return false;
  int marks = 0;
  for (; at != end; ++at) {
    if (!among(*at, "# \t|") && (*at < '1' || *at > '9')) return true;
    marks += !among(*at, " \t|");
  }
  return marks != 81;
}

// Takes a line that holds no cells and gives its width as a gap, or 0.
inline int take_gap(Cursor& cursor, TextRules rules) {
  if (cursor.take_line_end()) return kBlank;
  int gap = 0;
  const bool taken = attempt(cursor, [&](Cursor& ahead) {
    ahead.skip_spaces();
    const uint8_t* end = ahead.line_end();
    if (ahead.at == end || is_comment(ahead.at, end)) {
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
inline bool take_nine_rows(Cursor& cursor, uint8_t* cells, uint8_t blank, int& inner) {
  inner = 0;
  if (cursor.peek(1) == ' ' ? take_even_rows<true>(cursor, cells, blank)
                            : take_even_rows<false>(cursor, cells, blank))
    return true;
  uint8_t marks[81];
  int gaps[3] = {};
  for (int row = 0; row < 9; ++row) {
    while (!attempt(cursor, [&](Cursor& c) { return take_row(c, marks + 9 * row, blank); })) {
      const int gap = row == 3 || row == 6 ? take_gap(cursor, kWithinGrids) : 0;
      if (gap == 0 || (gaps[row / 3] += gap) > 4 * kBlank) return false;
    }
  }
  inner = gaps[1];
  return gaps[1] == gaps[2] && read_cells(marks, cells, blank) && !has_doubtful_row(marks);
}

// Only a gap wider than those inside it shows that a grid has no tenth row.
inline bool take_grid(Cursor& cursor, uint8_t* cells, TextRules rules) {
  int inner = 0;
  if (!take_nine_rows(cursor, cells, rules.blank, inner)) return false;
  for (int after = 0; after <= inner;) {
    const int gap = take_gap(cursor, rules);
    if (gap == 0) return rules.last && cursor.left() == 0;
    after += gap;
  }
  return true;
}

// Grids with no more between them than between their bands. A missing row would shift all that
// follow, so a grid is taken only when no digit repeats in it or in the many after it: among sparse
// puzzles, a shift can go unnoticed for a dozen grids.
inline void take_run_of_grids(Cursor& cursor, Records& records, uint8_t blank) {
  constexpr size_t kSpan = 32;
  Cursor starts[kSpan], ahead = cursor;
  uint8_t cells[kSpan][81];
  int between = 0;
  for (size_t k = 0; !records.full(); ++k) {
    starts[k % kSpan] = ahead;
    int inner = 0;
    if (!take_nine_rows(ahead, cells[k % kSpan], blank, inner) || rows_clash(cells[k % kSpan]))
      return;
    if (k > 0 && inner != between) return;
    between = 0;
    while (const int gap = take_gap(ahead, kWithinGrids)) between = std::min(between + gap, kTitle);
    if (between != inner) return;
    if (k + 1 < kSpan) continue;
    std::memcpy(records.next(), cells[(k + 1) % kSpan], 81);
    records.add(cursor.line);
    cursor = starts[(k + 2) % kSpan];
  }
}

inline void scan_text(Cursor& cursor, Records& records, TextRules rules) {
  const auto line = [&](Cursor& c) { return take_puzzle_line(c, records.next(), rules); };
  const auto grid = [&](Cursor& c) { return take_grid(c, records.next(), rules); };
  bool after_grid = false;  // the next record is most likely of the same kind
  while (!records.full()) {
    if (rules.titles && cursor.peek() >= 'A' && take_gap(cursor, rules) > 0) continue;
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
      if (rules.grids) take_run_of_grids(cursor, records, rules.blank);
      return;
    }
  }
}

}  // namespace ninefold::text
