// The fast path of formats/tables.py: rows of fields, of which one, or 81, hold the puzzle.
#pragma once

#include "text/scanner.hpp"

namespace ninefold::text {

struct TableLayout {
  uint8_t delimiter;
  size_t width;   // fields in a row
  size_t column;  // the puzzle's first field
  size_t span;    // the puzzle's fields: 1 or 81
};

// Takes a field whose quotes, if any, enclose all of it and close on this line.
inline bool skip_field(Cursor& cursor, uint8_t delimiter) {
  while (cursor.take(' ')) {
  }
  if (cursor.peek() != '"') {
    cursor.at = find(cursor.at, cursor.end, delimiter, '\n', '\r');
    return true;
  }
  while (cursor.take('"')) {
    cursor.at = find(cursor.at, cursor.end, '"', '\n', '\r');
    if (!cursor.take('"')) return false;
  }
  return true;
}

inline bool take_puzzle_field(Cursor& cursor, uint8_t* cells) {
  cursor.take(' ');
  const bool quoted = cursor.take('"');
  return take_cells(cursor, cells) && (!quoted || cursor.take('"'));
}

inline bool take_cell_fields(Cursor& cursor, uint8_t delimiter, uint8_t* cells) {
  if (cursor.left() < 2 * 81) return false;
  uint8_t marks[81];
  bool split = true;
  for (int cell = 0; cell < 81; ++cell) {
    const uint8_t mark = *cursor.at;
    const bool filled = (mark != delimiter) & (mark != '\n') & (mark != '\r');
    marks[cell] = filled ? mark : '.';
    cursor.at += filled;
    if (cell < 80) split &= *cursor.at++ == delimiter;
  }
  return split && read_cells(marks, cells);
}

inline bool take_table_row(Cursor& cursor, TableLayout layout, uint8_t* cells) {
  size_t fields = 0;
  do {
    const bool taken = fields != layout.column ? skip_field(cursor, layout.delimiter)
                       : layout.span == 1      ? take_puzzle_field(cursor, cells)
                                               : take_cell_fields(cursor, layout.delimiter, cells);
    if (!taken) return false;
    fields += fields == layout.column ? layout.span : 1;
  } while (cursor.take(layout.delimiter));
  if (fields <= layout.column || !cursor.take_line_end()) return false;
  // With a field too many or too few, the solution may have moved into the puzzle's place.
  return fields == layout.width || (layout.span == 1 && !is_full(cells));
}

inline void scan_table(Cursor& cursor, Records& records, TableLayout layout) {
  const auto row = [&](Cursor& c) { return take_table_row(c, layout, records.next()); };
  while (!records.full()) {
    if (cursor.take_line_end()) continue;
    const int64_t start = cursor.line;
    if (!attempt(cursor, row)) return;
    records.add(start);
  }
}

// Whether comma-separated rows can be copied as they are: `width` fields in each, plain ASCII
// without quotes, and nothing at the start of a field that could open a formula.
inline bool rows_are_plain(Cursor cursor, size_t width) {
  while (cursor.left() > 0) {
    if (cursor.take_line_end()) continue;
    const uint8_t* start = cursor.at;
    size_t fields = 0;
    do {
      const bool negative =
          cursor.peek() == '-' && is_digit(cursor.peek(1)) && among(cursor.peek(2), ",\r\n");
      if (!negative && among(cursor.peek(), "=+-@ \t")) return false;
      cursor.at = find(cursor.at, cursor.end, ',', '"', '\n', '\r');
      ++fields;
    } while (cursor.take(','));
    Bytes odd{};
    for (; cursor.at - start > 16; start += 16) odd |= where(load(start) - ' ' >= 0x60);
    if (any(odd) || std::any_of(start, cursor.at, [](uint8_t b) { return b < ' ' || b >= 0x80; })) {
      return false;
    }
    if (fields != width || !cursor.take_line_end()) return false;
  }
  return true;
}

}  // namespace ninefold::text
