// Grids as text. The caller provides the room.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "text/scanner.hpp"

namespace ninefold::text {

constexpr size_t kBlockSize = 163;

// A blank line, then nine rows of digits split by spaces.
inline uint8_t* print_block(const uint8_t* __restrict cells, uint8_t* __restrict out) {
  static constexpr auto kAfter = [] {
    std::array<uint8_t, 81> after{};
    for (int cell = 0; cell < 81; ++cell) after[cell] = cell % 9 == 8 ? '\n' : ' ';
    return after;
  }();
  *out++ = '\n';
  for (int cell = 0; cell < 81; ++cell) {
    out[2 * cell] = cells[cell] + '0';
    out[2 * cell + 1] = kAfter[cell];
  }
  return out + 162;
}

inline uint8_t* print_line(const uint8_t* cells, uint8_t* out) {
  for (int at : kStrides) {
    const Bytes digits = load(cells + at);
    store(out + at, digits + '0' - (where(digits == 0) & ('0' - '.')));
  }
  return out + 81;
}

// A pattern is text in which these bytes stand for parts of a record.
constexpr char kPuzzle = 1;    // in line form
constexpr char kSolution = 2;  // in line form
constexpr char kRow = 3;       // the next line of the table that the puzzles came from

// The size of a printed pattern, apart from its row.
inline size_t printed_size(std::string_view pattern) {
  size_t size = 0;
  for (char mark : pattern) size += mark == kPuzzle || mark == kSolution ? 81 : 1;
  return size;
}

inline uint8_t* print_pattern(std::string_view pattern, const uint8_t* puzzle,
                              const uint8_t* solution, Cursor& rows, uint8_t* out) {
  for (char mark : pattern) {
    if (mark == kPuzzle) {
      out = print_line(puzzle, out);
    } else if (mark == kSolution) {
      out = print_line(solution, out);
    } else if (mark == kRow) {
      while (rows.take_line_end()) {
      }
      const uint8_t* end = rows.line_end();
      out = std::copy(rows.at, end, out);
      rows.at = end;
    } else {
      *out++ = mark;
    }
  }
  return out;
}

}  // namespace ninefold::text
