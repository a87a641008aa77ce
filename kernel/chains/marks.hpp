// Pencil marks, and the links between statements about them.
#pragma once

#include <array>
#include <cstdint>

namespace ninefold::chains {

// A statement, "the cell holds the digit" (on) or "it does not", packed in one number.
using Node = int;
constexpr int kNodes = 81 * 9 * 2;

constexpr Node make_node(int cell, int digit, bool on) { return (cell * 9 + digit - 1) * 2 + on; }
constexpr int cell_of(Node node) { return node / 18; }
constexpr int digit_of(Node node) { return node / 2 % 9 + 1; }
constexpr bool is_on(Node node) { return node & 1; }
constexpr Node opposite(Node node) { return node ^ 1; }

// Units are numbered as in Python: rows, columns, boxes. A link may also stay within one cell.
constexpr int kInCell = -1;

// A cell's position within one of its units.
struct Seat {
  int unit, position;
};

// Box, row, column: the order in which links are followed, which decides ties.
constexpr auto kSeats = [] {
  std::array<std::array<Seat, 3>, 81> seats{};
  for (int cell = 0; cell < 81; ++cell) {
    const int row = cell / 9, column = cell % 9;
    seats[cell][0] = {18 + row / 3 * 3 + column / 3, row % 3 * 3 + column % 3};
    seats[cell][1] = {row, column};
    seats[cell][2] = {9 + column, row};
  }
  return seats;
}();

constexpr auto kUnitCells = [] {
  std::array<std::array<int, 9>, 27> cells{};
  for (int cell = 0; cell < 81; ++cell) {
    for (const Seat& seat : kSeats[cell]) cells[seat.unit][seat.position] = cell;
  }
  return cells;
}();

inline int lowest(unsigned bits) { return __builtin_ctz(bits); }
inline bool exactly_one(unsigned bits) { return bits && !(bits & (bits - 1)); }

// Which links a search may follow, besides the weak links within a unit that all follow.
struct Links {
  bool weak_in_cell, strong_in_cell, strong_in_unit;
};
constexpr Links kOneDigit{false, false, true}, kBivalue{true, true, false}, kAll{true, true, true};

class Marks {
 public:
  // Bit d of options[cell] says that the cell may hold digit d.
  explicit Marks(const std::array<uint16_t, 81>& options) {
    for (int cell = 0; cell < 81; ++cell) {
      for (int digit = 1; digit <= 9; ++digit) {
        if (options[cell] >> digit & 1) toggle(cell, digit);
      }
    }
  }

  unsigned options(int cell) const { return options_[cell]; }
  int count(int cell) const { return __builtin_popcount(options_[cell]); }
  unsigned places(int unit, int digit) const { return places_[digit][unit]; }

  void toggle(int cell, int digit) {
    options_[cell] ^= 1 << digit;
    for (const Seat& seat : kSeats[cell]) places_[digit][seat.unit] ^= 1 << seat.position;
  }

  // Calls visit(digit) for each candidate of the cell.
  template <class Visit>
  void each_option(int cell, Visit visit) const {
    for (unsigned rest = options(cell); rest; rest &= rest - 1) visit(lowest(rest));
  }

  // Calls visit(cell) for each place of the digit in the unit.
  template <class Visit>
  void each_place(int unit, int digit, Visit visit) const {
    for (unsigned rest = places(unit, digit); rest; rest &= rest - 1) {
      visit(kUnitCells[unit][lowest(rest)]);
    }
  }

  // Calls visit(rival) with the "off" of each candidate that competes with `node` in `unit`.
  template <class Visit>
  void each_rival(Node node, int unit, Visit visit) const {
    const int cell = cell_of(node), digit = digit_of(node);
    if (unit == kInCell) {
      each_option(cell, [&](int other) {
        if (other != digit) visit(make_node(cell, other, false));
      });
    } else {
      each_place(unit, digit, [&](int other) {
        if (other != cell) visit(make_node(other, digit, false));
      });
    }
  }

  // Calls visit(effect, unit) for all that follows at once from `node`. On turns every rival
  // off (a weak link); off turns a sole rival on (a strong link).
  template <class Visit>
  void each_effect(Node node, Links links, Visit visit) const {
    const int cell = cell_of(node), digit = digit_of(node);
    const bool on = is_on(node);
    const auto follow = [&](int unit) {
      each_rival(node, unit, [&](Node rival) { visit(on ? rival : opposite(rival), unit); });
    };
    if (on ? links.weak_in_cell
           : links.strong_in_cell && exactly_one(options(cell) & ~(1u << digit))) {
      follow(kInCell);
    }
    if (!on && !links.strong_in_unit) return;
    for (const Seat& seat : kSeats[cell]) {
      if (on || exactly_one(places(seat.unit, digit) & ~(1u << seat.position))) follow(seat.unit);
    }
  }

 private:
  std::array<uint16_t, 81> options_{};
  std::array<std::array<uint16_t, 27>, 10> places_{};
};

}  // namespace ninefold::chains
