#include "player.hpp"

#include <algorithm>

namespace ninefold::general {

namespace {

constexpr int kLargestSubset = 3;

// Tries every way to fill the cells of an equation, and notes which digits they use.
struct Fillings {
  int cells;
  Digits marks[kMaxSize], used[kMaxSize]{};
  unsigned peers[kMaxSize]{};                           // among the earlier cells
  int sign[kMaxSize], least[kMaxSize], most[kMaxSize];  // of the cells that follow
  Digits chosen[kMaxSize], always = 0xFFFF;

  bool fill(int at, int rest, Digits so_far) {
    if (at == cells) return always &= so_far, true;
    const int one = sign[at] * (rest - most[at]), other = sign[at] * (rest - least[at]);
    const int low = std::max(std::min(one, other), 1);
    const int high = std::min(std::max(one, other), kMaxSize);
    unsigned options = low > high ? 0 : marks[at] & ((1u << high) - just(low));
    for (unsigned seen = peers[at]; seen; seen &= seen - 1) options &= ~chosen[lowest(seen) - 1];
    bool any = false;
    for (; options; options &= options - 1) {
      const Digits digit = chosen[at] = just(lowest(options));
      if (fill(at + 1, rest - sign[at] * lowest(digit), so_far | digit))
        used[at] |= digit, any = true;
    }
    return any;
  }
};

}  // namespace

Player::Player(const Rules& rules) : rules_(rules) {
  for (size_t i = 0; i < rules.drawn_cages; i++) {
    const Cage& cage = rules.cages[i];
    const int cells = static_cast<int>(cage.cells.size());
    equations_.push_back({cage.cells, cells, cage.total, kEasy, CellSet(cage.cells)});
  }
  for (const Balance& balance : rules.balances(kManyInnies)) {
    const CellSet set = balance.plus | balance.minus;
    const bool few = set.size() <= kFewInnies && !(balance.plus && balance.minus);
    Cells cells = balance.plus.cells();
    balance.minus.each([&](Cell cell) { cells.push_back(cell); });
    equations_.push_back({cells, balance.plus.size(), balance.total, few ? kMedium : kHard, set});
  }
}

CellSet Player::play(const uint8_t* givens, Level level, const CellSet& wanted) {
  CellSet places[kMaxSize];
  empty_ = rules_.candidates(givens, marks_, places);
  changed_units_ = ~0ull;
  std::fill_n(changed_, kBeyond, empty_);
  for (moved_ = true; moved_ && empty_ & wanted;) {
    moved_ = false;
    singles(level);
    if (!moved_) sums(kEasy, level);
    if (level < kMedium) continue;
    if (!moved_) sums(kMedium, level);
    if (!moved_) locked_candidates();
    if (!moved_) overlaps();
    if (level < kHard) continue;
    if (!moved_) sums(kHard, level);
    if (!moved_) subsets();
  }
  return empty_;
}

void Player::keep(Cell cell, unsigned digits) {
  if (!(marks_[cell] & ~digits)) return;
  marks_[cell] &= digits;
  moved_ = true;
  changed_units_ |= rules_.ties[cell].unit_mask;
  for (CellSet& changed : changed_) changed.add(cell);
}

void Player::remove(const CellSet& cells, Digits digits) {
  (cells & empty_).each([&](Cell cell) { keep(cell, ~digits); });
}

void Player::place(Cell cell, Digits digit) {
  keep(cell, digit);
  empty_.remove(cell);
  moved_ = true;
  changed_[kEasy].add(cell);
  remove(rules_.sees[cell], digit);
}

// The cells that see all of a digit's places among some cells, whose marks are given in order.
CellSet Player::seeing(const Cells& cells, const Digits* marks, Digits digit) const {
  CellSet seen = empty_;
  for (size_t i = 0; i < cells.size() && seen; i++) {
    if (marks[i] & digit) seen = seen & rules_.sees[cells[i]];
  }
  return seen;
}

void Player::singles(Level level) {
  if (level > kEasy) {
    CellSet(empty_).each([&](Cell cell) {
      if (!several(marks_[cell])) place(cell, marks_[cell]);
    });
  }
  for (uint64_t units = std::exchange(changed_units_, 0); units; units &= units - 1) {
    const size_t unit = __builtin_ctzll(units);
    if (unit >= rules_.units.size()) break;
    const CellSet open = rules_.unit_sets[unit] & empty_;
    unsigned once = 0, twice = 0;
    open.each([&](Cell cell) {
      twice |= once & marks_[cell];
      once |= marks_[cell];
    });
    if (once == twice) continue;
    open.each([&](Cell cell) {
      if (const Digits digit = marks_[cell] & ~twice) place(cell, digit);
    });
  }
}

// Narrows `marks`, which are the equation's cells' in order. Returns the digits of every filling.
Digits Player::fillings(const Equation& equation, Digits* marks) const {
  Fillings ways;
  ways.cells = static_cast<int>(equation.cells.size());
  for (int i = ways.cells - 1, least = 0, most = 0; i >= 0; i--) {
    ways.marks[i] = marks[i];
    ways.sign[i] = i < equation.plus ? 1 : -1;
    ways.least[i] = least;
    ways.most[i] = most;
    least += i < equation.plus ? lowest(marks[i]) : -highest(marks[i]);
    most += i < equation.plus ? highest(marks[i]) : -lowest(marks[i]);
    for (int j = 0; j < i; j++) {
      ways.peers[i] |= rules_.sees[equation.cells[i]].has(equation.cells[j]) << j;
    }
  }
  ways.fill(0, equation.total, 0);
  std::copy_n(ways.used, ways.cells, marks);
  return ways.always;
}

// An easy player only fills the last cell of a cage.
void Player::sums(Level level, Level player) {
  const CellSet changed = std::exchange(changed_[level], CellSet());
  for (const Equation& equation : equations_) {
    if (equation.level != level || !(equation.set & changed)) continue;
    const CellSet open = equation.set & empty_;
    if (!open || (player == kEasy && open.size() > 1)) continue;
    Digits marks[kMaxSize];
    for (size_t i = 0; i < equation.cells.size(); i++) marks[i] = marks_[equation.cells[i]];
    fillings(equation, marks);
    for (size_t i = 0; i < equation.cells.size(); i++) keep(equation.cells[i], marks[i]);
    if (open.size() == 1) place(open.first(), marks_[open.first()]);
  }
}

void Player::locked_candidates() {
  for (size_t unit = 0; unit < rules_.units.size(); unit++) {
    const Cells& cells = rules_.units[unit];
    Digits marks[kMaxSize], missing = 0;
    for (int i = 0; i < rules_.size; i++)
      missing |= marks[i] = empty_.has(cells[i]) ? marks_[cells[i]] : 0;
    for (; missing; missing &= missing - 1) {
      const Digits digit = just(lowest(missing));
      remove(seeing(cells, marks, digit), digit);
    }
  }
}

// A digit that a cage needs leaves the cells that see all its places there. And a digit that a
// unit has only inside a cage leaves just the fillings that put it in that unit.
void Player::overlaps() {
  for (size_t index = 0; index < rules_.drawn_cages; index++) {
    const Equation& cage = equations_[index];
    const size_t cells = cage.cells.size();
    if (!(cage.set & empty_)) continue;
    Digits marks[kMaxSize];
    uint64_t once = 0, twice = 0;
    for (size_t i = 0; i < cells; i++) {
      marks[i] = marks_[cage.cells[i]];
      twice |= once & rules_.ties[cage.cells[i]].unit_mask;
      once |= rules_.ties[cage.cells[i]].unit_mask;
    }
    const Digits always = fillings(cage, marks);
    for (unsigned needed = always; needed; needed &= needed - 1) {
      remove(seeing(cage.cells, marks, just(lowest(needed))), just(lowest(needed)));
    }
    for (; twice; twice &= twice - 1) {
      const CellSet& unit = rules_.unit_sets[__builtin_ctzll(twice)];
      Digits inside = rules_.all & ~always;
      (unit - cage.set).each([&](Cell cell) { inside &= ~marks_[cell]; });
      for (; inside; inside &= inside - 1) {
        const Digits digit = just(lowest(inside));
        Digits kept[kMaxSize]{};
        for (size_t place = 0; place < cells; place++) {
          if (!unit.has(cage.cells[place]) || !(marks[place] & digit)) continue;
          Digits tried[kMaxSize];
          std::copy_n(marks, cells, tried);
          tried[place] = digit;
          fillings(cage, tried);
          for (size_t i = 0; i < cells; i++) kept[i] |= tried[i];
        }
        for (size_t i = 0; i < cells; i++) keep(cage.cells[i], kept[i]);
      }
    }
  }
}

// Where a few of the sets hold only as many members between them, no other set keeps those.
void Player::subsets_of(const Digits* sets, int from, Digits chosen, Digits held,
                        Digits* kept) const {
  if (chosen && count(chosen) == count(held)) {
    for (int i = 0; i < rules_.size; i++) kept[i] &= chosen >> i & 1 ? held : ~held;
    return;
  }
  for (int i = from; i < rules_.size; i++) {
    if (several(sets[i]) && count(held | sets[i]) <= kLargestSubset) {
      subsets_of(sets, i + 1, chosen | just(i + 1), held | sets[i], kept);
    }
  }
}

void Player::subsets() {
  for (size_t unit = 0; unit < rules_.units.size() && !moved_; unit++) {
    const Cells& cells = rules_.units[unit];
    Digits options[kMaxSize], places[kMaxSize]{};
    for (int i = 0; i < rules_.size; i++) {
      options[i] = marks_[cells[i]];
      for (unsigned rest = options[i]; rest; rest &= rest - 1)
        places[lowest(rest) - 1] |= just(i + 1);
    }
    subsets_of(options, 0, 0, 0, options);
    subsets_of(places, 0, 0, 0, places);
    for (int i = 0; i < rules_.size; i++) {
      for (int digit = 1; digit <= rules_.size; digit++) {
        if (!(places[digit - 1] >> i & 1)) options[i] &= ~just(digit);
      }
      keep(cells[i], options[i]);
    }
  }
}

}  // namespace ninefold::general
