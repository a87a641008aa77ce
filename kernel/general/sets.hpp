// Sets of digits and sets of cells, for grids of up to 16x16.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace ninefold::general {

constexpr int kMaxSize = 16, kMaxArea = kMaxSize * kMaxSize;

using Cell = uint8_t;
using Cells = std::vector<Cell>;
using Digits = uint16_t;  // bit d - 1 for digit d

inline Digits just(int digit) { return static_cast<Digits>(1u << (digit - 1)); }
inline int lowest(unsigned digits) { return __builtin_ctz(digits) + 1; }
inline int highest(unsigned digits) { return 32 - __builtin_clz(digits); }
inline bool several(unsigned digits) { return (digits & (digits - 1)) != 0; }

// Tables by the byte, since the baseline instruction set cannot count bits.
struct ByteTables {
  uint8_t count[256]{}, sum[256]{}, reversed[256]{};
  constexpr ByteTables() {
    for (int byte = 1; byte < 256; byte++) {
      count[byte] = count[byte / 2] + byte % 2;
      sum[byte] = sum[byte / 2] + count[byte];
      reversed[byte] = static_cast<uint8_t>(reversed[byte / 2] / 2 + byte % 2 * 128);
    }
  }
};
inline constexpr ByteTables kBytes;

inline int count(Digits digits) { return kBytes.count[digits & 255] + kBytes.count[digits >> 8]; }
inline int sum(Digits digits) {
  return kBytes.sum[digits & 255] + kBytes.sum[digits >> 8] + 8 * kBytes.count[digits >> 8];
}

// Whether so many different digits, none above `top`, can add up to `total`.
inline bool can_make(int cells, int total, int top) {
  return cells * (cells + 1) / 2 <= total && total <= cells * (2 * top - cells + 1) / 2;
}

// What each of the digits lacks of `total`, where that is a digit too.
inline Digits complements(Digits digits, int total) {
  const uint64_t reversed = kBytes.reversed[digits & 255] << 8 | kBytes.reversed[digits >> 8];
  return static_cast<Digits>(reversed << std::clamp(total, 0, 2 * kMaxSize + 1) >> (kMaxSize + 1));
}

struct CellSet {
  std::array<uint64_t, kMaxArea / 64> words{};

  CellSet() = default;
  explicit CellSet(const Cells& cells) {
    for (Cell cell : cells) add(cell);
  }

  void add(unsigned cell) { words[cell / 64] |= 1ull << cell % 64; }
  void remove(unsigned cell) { words[cell / 64] &= ~(1ull << cell % 64); }
  bool has(unsigned cell) const { return words[cell / 64] >> cell % 64 & 1; }
  explicit operator bool() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }
  bool operator==(const CellSet& other) const { return !(*this ^ other); }

  template <typename Operation>
  CellSet with(CellSet other, Operation operation) const {
    for (int i = 0; i < kMaxArea / 64; i++) other.words[i] = operation(words[i], other.words[i]);
    return other;
  }
  CellSet operator|(const CellSet& o) const {
    return with(o, [](auto a, auto b) { return a | b; });
  }
  CellSet operator&(const CellSet& o) const {
    return with(o, [](auto a, auto b) { return a & b; });
  }
  CellSet operator^(const CellSet& o) const {
    return with(o, [](auto a, auto b) { return a ^ b; });
  }
  CellSet operator-(const CellSet& o) const {
    return with(o, [](auto a, auto b) { return a & ~b; });
  }

  // Visits the cells in order, while `visit` returns true.
  template <typename Visit>
  bool all(Visit visit) const {
    for (int i = 0; i < kMaxArea / 64; i++) {
      for (uint64_t word = words[i]; word; word &= word - 1) {
        if (!visit(static_cast<Cell>(64 * i + __builtin_ctzll(word)))) return false;
      }
    }
    return true;
  }
  template <typename Visit>
  void each(Visit visit) const {
    all([&](Cell cell) { return visit(cell), true; });
  }
  Cell first() const {
    int i = 0;
    while (!words[i]) i++;
    return static_cast<Cell>(64 * i + __builtin_ctzll(words[i]));
  }
  int size() const {
    int total = 0;
    for (uint64_t word : words) {
      word -= word >> 1 & 0x5555555555555555;
      word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
      total +=
          static_cast<int>(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
    }
    return total;
  }
  uint64_t hash() const { return words[0] + 3 * words[1] + 5 * words[2] + 7 * words[3]; }
  Cells cells() const {
    Cells found;
    found.reserve(size());
    each([&](Cell cell) { found.push_back(cell); });
    return found;
  }
};

}  // namespace ninefold::general
