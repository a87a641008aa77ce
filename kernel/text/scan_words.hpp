// The few lines of a large text that say something in words, such as a title that names a rule.
#pragma once

#include <string>
#include <utility>

#include "text/scanner.hpp"

namespace ninefold::text {

// Letters that are neither hexadecimal digits nor the blank x, and bytes beyond ASCII.
template <class Marks>
inline auto is_wordy(Marks marks) {
  const Marks place = (marks | 0x20) - 'g';
  return ((place <= 'z' - 'g') & (place != 'x' - 'g')) | (marks >= 0x80);
}

inline const uint8_t* find_wordy(const uint8_t* at, const uint8_t* end) {
  while (end - at >= 64) {
    // Digits, dots and spaces all lie below 0x40.
    if (any((load(at) | load(at + 16) | load(at + 32) | load(at + 48)) & 0xC0)) {
      for (int k = 0; k < 64; k += 16) {
        if (const int found = first(where(is_wordy(load(at + k)))); found < 16)
          return at + k + found;
      }
    }
    at += 64;
  }
  return std::find_if(at, end, is_wordy<uint8_t>);
}

// Of lines with the same such letters, as "Grid 1" and "Grid 2", most are left out but the first.
inline std::string wordy_lines(const uint8_t* start, const uint8_t* end) {
  std::string lines;
  uint64_t seen[256] = {};
  for (const uint8_t* at = find_wordy(start, end); at != end;) {
    const uint8_t *from = at, *to = find(at, end, '\n', '\r');
    uint64_t hash = 0;
    while (at < to) {
      for (; at != to && *at >= 'A'; ++at) hash = (hash + *at) * 0x9E3779B97F4A7C15;
      at = find_wordy(at, end);
    }
    if (std::exchange(seen[hash >> 56], hash) == hash) continue;
    while (from != start && !among(from[-1], "\n\r")) --from;
    lines.append(from, to).push_back('\n');
  }
  return lines;
}

}  // namespace ninefold::text
