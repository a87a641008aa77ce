#include "board.hpp"

#include <algorithm>

namespace ninefold::general {

namespace {

constexpr uint8_t kMet = 128;

bool are_few(unsigned ways) { return ways - 2 < 2; }

// Takes a constraint off the agenda: the next after `turn`, so that none waits long.
int take(uint64_t& agenda, int& turn) {
  const uint64_t later = agenda & ~1ull << turn;
  turn = __builtin_ctzll(later ? later : agenda);
  agenda &= ~(1ull << turn);
  return turn;
}

}  // namespace

bool Board::start(const uint8_t* givens) {
  const int needs = kMaxSize * static_cast<int>(rules_->units.size());
  rules_->candidates(givens, marks, places);
  std::fill_n(ways, needs, 0);
  clear_queues();
  adopt(*rules_);
  for (int cell = 0; cell < rules_->area; cell++) {
    const Ties& ties = rules_->ties[cell];
    if (givens[cell]) {
      if (!marks[cell]) return false;
      meet_needs(static_cast<Cell>(cell));
      continue;
    }
    singles_.push_if(!several(marks[cell]), cell);
    for (unsigned rest = marks[cell]; rest; rest &= rest - 1) {
      for (int i = 0; i < ties.unit_count; i++) ways[kMaxSize * ties.units[i] + lowest(rest) - 1]++;
    }
  }
  for (int first = 0; first < needs; first += kMaxSize) {
    for (int need = first; need < first + rules_->size; need++) {
      lone_.push_if(ways[need] < 2, need);
      few_.push_if(are_few(ways[need]), need);
    }
  }
  return true;
}

void Board::restore(const Candidates& settled) {
  static_cast<Candidates&>(*this) = settled;
  clear_queues();
  cages_ = sums_ = 0;
}

void Board::clear_queues() {
  singles_.clear();
  lone_.clear();
  few_.clear();
}

void Board::adopt(const Rules& rules) {
  const auto first = [](size_t count) { return count < 64 ? (1ull << count) - 1 : ~0ull; };
  rules_ = &rules;
  cages_ = first(rules.cages.size());
  sums_ = first(rules.sums.size());
}

// The cell must have all these digits.
bool Board::strike(Cell cell, unsigned digits) {
  const Ties& ties = rules_->ties[cell];
  const Digits left = marks[cell] ^= digits;
  if (!left) return false;
  singles_.push_if(!several(left), cell);
  cages_ |= ties.cage_mask;
  sums_ |= ties.sum_mask;
  int lone = lone_.tail, few = few_.tail;  // or each store to `ways` would have them read again
  for (; digits; digits &= digits - 1) {
    const int index = lowest(digits) - 1;
    places[index].remove(cell);
    for (int i = 0; i < ties.unit_count; i++) {
      const int need = kMaxSize * ties.units[i] + index, still = --ways[need];
      lone_.items[lone] = few_.items[few] = need;
      lone += still == 1;
      few += are_few(still);
    }
  }
  lone_.tail = lone, few_.tail = few;
  return true;
}

bool Board::strike(const CellSet& cells, int digit) {
  return (cells & places[digit - 1]).all([&](Cell cell) { return strike(cell, just(digit)); });
}

bool Board::settle() {
  int cage = 63, sum = 63;
  for (bool sound = true; sound;) {
    if (singles_) {
      sound = naked_single(static_cast<Cell>(singles_.pop()));
    } else if (lone_) {
      sound = hidden_single(lone_.pop());
    } else if (cages_) {
      for (size_t i = take(cages_, cage); sound && i < rules_->cages.size(); i += 64) {
        sound = fit(rules_->cages[i]);
      }
      if (rules_->cages.size() <= 64) cages_ &= ~(1ull << cage);  // its own changes are no news
    } else if (few_) {
      sound = locked_candidates(few_.pop());
    } else if (sums_) {
      for (size_t i = take(sums_, sum); sound && i < rules_->sums.size(); i += 64) {
        sound = balance(rules_->sums[i]);
      }
    } else {
      clear_queues();
      return true;
    }
  }
  return false;
}

void Board::meet_needs(Cell cell) {
  const Ties& ties = rules_->ties[cell];
  const int index = lowest(marks[cell]) - 1;
  for (int i = 0; i < ties.unit_count; i++) ways[kMaxSize * ties.units[i] + index] = kMet;
}

bool Board::naked_single(Cell cell) {
  if (!marks[cell]) return false;
  meet_needs(cell);
  return strike(rules_->sees[cell], lowest(marks[cell]));
}

bool Board::hidden_single(Need need) {
  if (ways[need] != 1) return ways[need];
  const int digit = need % kMaxSize + 1;
  return keep((places[digit - 1] & rules_->unit_sets[need / kMaxSize]).first(), just(digit));
}

// A cell that sees all of a digit's few places in a unit cannot have it.
bool Board::locked_candidates(Need need) {
  if (!are_few(ways[need])) return true;
  const int digit = need % kMaxSize + 1;
  CellSet seeing = places[digit - 1];
  (seeing & rules_->unit_sets[need / kMaxSize]).each([&](Cell cell) {
    seeing = seeing & rules_->sees[cell];
  });
  return !seeing || strike(seeing, digit);
}

}  // namespace ninefold::general
