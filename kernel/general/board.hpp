// Candidates, and the deductions that narrow them. Each returns false on a contradiction.
#pragma once

#include "rules.hpp"

namespace ninefold::general {

// A unit's need of a digit, numbered kMaxSize * unit + digit - 1.
using Need = uint16_t;
constexpr int kMaxNeeds = kMaxUnits * kMaxSize;

// The same candidates in three views, so that no deduction has to search for its chance.
struct Candidates {
  Digits marks[kMaxArea];    // by cell
  CellSet places[kMaxSize];  // by digit, from 0
  uint8_t ways[kMaxNeeds];   // how many places each need has; a great many once it is met
};

class Board : public Candidates {
 public:
  explicit Board(const Rules& rules) : rules_(&rules) {}

  // Starts from givens, with all still to be looked at. False if two of them clash.
  bool start(const uint8_t* givens);
  // Goes back to candidates that `settle` left.
  void restore(const Candidates& settled);

  // Goes on under rules that have the same solutions, and more cages and sums to look at.
  void adopt(const Rules& rules);

  bool keep(Cell cell, unsigned digits) {
    return !(marks[cell] & ~digits) || strike(cell, marks[cell] & ~digits);
  }
  // Applies all the deductions until none changes anything, the cheapest first.
  bool settle();
  // After a contradiction: the cells that were filled on the way to it.
  template <typename Visit>
  void each_filled(Visit visit) const {
    std::for_each(singles_.items, singles_.items + singles_.tail, visit);
  }

 private:
  // Whether to push is seldom foreseeable, so it takes no branch.
  template <int kRoom>
  struct Queue {
    uint16_t items[kRoom + 1];
    int head = 0, tail = 0;

    explicit operator bool() const { return head < tail; }
    void push_if(bool wanted, int item) {
      items[tail] = static_cast<uint16_t>(item);
      tail += wanted;
    }
    uint16_t pop() { return items[head++]; }
    void clear() { head = tail = 0; }
  };

  bool strike(Cell cell, unsigned digits);
  bool strike(const CellSet& cells, int digit);
  void clear_queues();
  void meet_needs(Cell cell);
  bool naked_single(Cell cell);
  bool hidden_single(Need need);
  bool locked_candidates(Need need);

  // In cages.cpp. `open` are a cage's cells that have several candidates.
  bool fit(const Cage& cage);
  bool fit_two(const Cell* open, int rest, Digits& needed);
  bool fit_three(const Cell* open, int rest, Digits& needed);
  template <int kCells>
  bool fit_many(const Cage& cage, const Cell* open, int cells, Digits placed, Digits& needed);
  bool balance(const Sum& sum);
  bool balance_exactly(const Sum& sum);

  const Rules* rules_;
  Queue<kMaxArea> singles_;
  Queue<kMaxNeeds> lone_;          // needs that were left with one way
  Queue<2 * kMaxNeeds> few_;       // or with two or three
  uint64_t cages_ = 0, sums_ = 0;  // whose cells changed, as in Ties
};

}  // namespace ninefold::general
