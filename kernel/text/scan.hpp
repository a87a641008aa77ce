// The bulk scanner: the fast path of the readers in ninefold.formats.
#pragma once

#include <cstddef>

#include "text/bytes16.hpp"

namespace ninefold::text {

struct Cursor {
  const uint8_t* at;
  const uint8_t* end;
  int64_t line;

  size_t left() const { return end - at; }

  bool take_line_end() {
    if (at == end || (*at != '\n' && *at != '\r')) return false;
    if (*at++ == '\r' && at != end && *at == '\n') ++at;
    ++line;
    return true;
  }
};

struct Records {
  uint8_t* cells;
  int64_t* lines;
  size_t count;
  size_t room;
};

inline bool read_cells(const uint8_t* text, uint8_t* cells) {
  Bytes stray{};
  for (int at : kStrides) {
    const Bytes marks = load(text + at);
    const Bytes digit = where(marks - '0' <= 9);
    stray |= ~(digit | where(marks == '.'));
    store(cells + at, (marks - '0') & digit);
  }
  return !any(stray);
}

inline bool take_line(Cursor& cursor, uint8_t* cells) {
  if (cursor.left() < 82 || !read_cells(cursor.at, cells)) return false;
  cursor.at += 81;
  return cursor.take_line_end();
}

inline bool take_block(Cursor& cursor, uint8_t* cells) {
  uint8_t marks[81 + 7];
  for (int row = 0; row < 9; ++row) {
    if (cursor.left() < 18) return false;
    using Pairs = uint16_t __attribute__((vector_size(16)));
    using Eight = uint8_t __attribute__((vector_size(8)));
    const Pairs pairs = reinterpret_cast<Pairs>(load(cursor.at));
    if (any(where(pairs >> 8 != ' '))) return false;
    const Eight firsts = __builtin_convertvector(pairs, Eight);
    std::memcpy(marks + 9 * row, &firsts, 8);
    marks[9 * row + 8] = cursor.at[16];
    cursor.at += 17;
    if (!cursor.take_line_end()) return false;
  }
  return read_cells(marks, cells);
}

inline void scan_text(Cursor& cursor, Records& records) {
  while (records.count < records.room) {
    while (cursor.take_line_end()) {
    }
    Cursor ahead = cursor;
    uint8_t* cells = records.cells + 81 * records.count;
    const bool block = cursor.left() > 1 && cursor.at[1] == ' ';
    if (!(block ? take_block(ahead, cells) : take_line(ahead, cells))) return;
    records.lines[records.count++] = cursor.line;
    cursor = ahead;
  }
}

}  // namespace ninefold::text
