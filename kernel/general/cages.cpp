// The deductions of Board that deal in sums.
#include <algorithm>
#include <cstring>

#include "board.hpp"

namespace ninefold::general {

namespace {

Digits in_any(Lanes lanes) {
  uint64_t halves[2];
  std::memcpy(halves, &lanes, sizeof lanes);
  uint64_t bits = halves[0] | halves[1];
  bits |= bits >> 32;
  return static_cast<Digits>(bits | bits >> 16);
}

Lanes is_zero(Lanes lanes) { return reinterpret_cast<Lanes>(lanes == 0); }

// Narrows two cells to the pairs of digits that make `total`.
void pair_up(Digits& one, Digits& other, int total, bool differ = true) {
  const unsigned half = (~total & unsigned{differ}) << (total / 2 & 31) >> 1;
  one &= complements(other, total) & ~half;
  other = complements(one, total);
}

// Both digits, if those that two cells have left are a single pair.
Digits only_pair(Digits one, Digits other) {
  const unsigned both = one | other;
  return several(both & (both - 1)) ? 0 : both;
}

}  // namespace

// Keeps the candidates that some filling uses. A digit that all fillings use then leaves the cells
// that see all its places in the cage.
bool Board::fit(const Cage& cage) {
  Cell open[kMaxSize];
  int cells = 0;
  Digits placed = 0, needed = 0;
  for (Cell cell : cage.cells) {
    open[cells] = cell;
    cells += several(marks[cell]);
    placed |= several(marks[cell]) ? 0 : marks[cell];
  }
  const int rest = cage.total - sum(placed);
  bool fits;
  switch (cells) {
    case 0:
      return rest == 0;
    case 1:
      return rest > 0 && rest <= rules_->size && keep(open[0], just(rest));
    case 2:
      fits = fit_two(open, rest, needed);
      break;
    case 3:
      fits = fit_three(open, rest, needed);
      break;
    case 4:
      fits = fit_many<4>(cage, open, cells, placed, needed);
      break;
    case 5:
      fits = fit_many<5>(cage, open, cells, placed, needed);
      break;
    default:
      fits = fit_many<0>(cage, open, cells, placed, needed);
  }
  for (; fits && needed; needed &= needed - 1) {
    const int digit = lowest(needed);
    CellSet seeing = places[digit - 1];
    (seeing & cage.set).each([&](Cell cell) { seeing = seeing & rules_->sees[cell]; });
    fits = !seeing || strike(seeing, digit);
  }
  return fits;
}

bool Board::fit_two(const Cell* open, int rest, Digits& needed) {
  Digits one = marks[open[0]], other = marks[open[1]];
  pair_up(one, other, rest);
  needed = only_pair(one, other);
  return keep(open[0], one) && keep(open[1], other);
}

bool Board::fit_three(const Cell* open, int rest, Digits& needed) {
  Digits kept[3]{};
  needed = rules_->all;
  for (unsigned firsts = marks[open[0]]; firsts; firsts &= firsts - 1) {
    const Digits first = just(lowest(firsts));
    Digits second = marks[open[1]] & ~first, third = marks[open[2]] & ~first;
    pair_up(second, third, rest - lowest(first));
    const Digits works = -(second != 0);
    kept[0] |= first & works;
    kept[1] |= second;
    kept[2] |= third;
    needed &= first | only_pair(second, third) | ~works;
  }
  return keep(open[0], kept[0]) && keep(open[1], kept[1]) && keep(open[2], kept[2]);
}

// Each combination is a little unit of its own, with naked and hidden singles. A candidate stays
// if some combination survives with it. A `kCells` other than 0 lets the loops be unrolled.
template <int kCells>
bool Board::fit_many(const Cage& cage, const Cell* open, int cells, Digits placed, Digits& needed) {
  if (kCells) cells = kCells;
  Lanes kept[kMaxSize], spared{};
  for (int i = 0; i < cells; i++) kept[i] = Lanes{};
  for (const Lanes& whole : cage.combinations) {
    const Lanes combination = whole & static_cast<Digits>(~placed);
    Lanes options[kMaxSize], dead = ~is_zero(~whole & placed);
    Lanes once{}, twice{}, naked{};
    for (int i = 0; i < cells; i++) {
      const Lanes digits = options[i] = combination & marks[open[i]];
      const Lanes single = digits & is_zero(digits & (digits - 1));
      dead |= ~is_zero(naked & single);
      naked |= single;
      twice |= once & digits;
      once |= digits;
    }
    const Lanes hidden = once & ~twice;
    once = Lanes{};
    for (int i = 0; i < cells; i++) {
      Lanes digits = options[i];
      const Lanes own = digits & hidden;
      digits &= ~naked | is_zero(digits & (digits - 1));
      digits &= own | is_zero(own);
      dead |= is_zero(digits) | ~is_zero(own & (own - 1));
      once |= options[i] = digits;
    }
    const Lanes alive = ~dead & is_zero(once ^ combination);
    for (int i = 0; i < cells; i++) kept[i] |= options[i] & alive;
    spared |= ~combination & alive;
  }
  for (int i = 0; i < cells; i++) {
    if (!keep(open[i], in_any(kept[i]))) return false;
  }
  needed = ~in_any(spared);
  return true;
}

// Each run makes at least what its lowest different digits do, and at most what its highest do.
// No run can move further from either end than the total leaves room for.
bool Board::balance(const Sum& sum) {
  unsigned lows[2 * kMaxSize], highs[2 * kMaxSize];
  int above_least = sum.total, below_most = -sum.total, open = 0, runs = 0;
  for (const Sum::Run& run : sum.runs) {
    unsigned low = 0, high = 0;
    for (Cell cell : run.cells) {
      const unsigned digits = marks[cell];
      const unsigned up = ~low & -(digits & -digits), down = ~high & ((1u << highest(digits)) - 1);
      if (!down) return false;
      low |= up & -up;
      high |= just(highest(down));
      open += several(digits);
    }
    if (low > rules_->all) return false;
    const int least = general::sum(static_cast<Digits>(low));
    const int most = general::sum(static_cast<Digits>(high));
    above_least -= run.negative ? -most : least;
    below_most += run.negative ? -least : most;
    lows[runs] = low;
    highs[runs++] = high;
  }
  if (above_least < 0 || below_most < 0) return false;
  if (open == 0) return true;
  if (open <= 3) return balance_exactly(sum);
  if (std::min(above_least, below_most) >= rules_->size - 1) return true;
  for (int i = 0; i < runs; i++) {
    const Sum::Run& run = sum.runs[i];
    const int rise = std::min(run.negative ? below_most : above_least, rules_->size);
    const int fall = std::min(run.negative ? above_least : below_most, rules_->size);
    unsigned raised = lows[i], lowered = highs[i];
    for (int step = 0; step < rise; step++) raised |= raised << 1;
    for (int step = 0; step < fall; step++) lowered |= lowered >> 1;
    for (Cell cell : run.cells) {
      if (!keep(cell, raised & lowered)) return false;
    }
  }
  return true;
}

// With three open cells at most, try each digit of one. The total then pairs those of the others.
bool Board::balance_exactly(const Sum& sum) {
  struct Term {
    Cell cell;
    int sign;
    Digits digits, kept;
  } terms[4]{};
  int rest = sum.total, open = 0;
  for (const Sum::Run& run : sum.runs) {
    const int sign = run.negative ? -1 : 1;
    for (Cell cell : run.cells) {
      terms[open] = {cell, sign, marks[cell], 0};
      open += several(marks[cell]);
      rest -= several(marks[cell]) ? 0 : sign * lowest(marks[cell]);
    }
  }
  auto &one = terms[0], &other = terms[1], &third = terms[2];
  rest *= one.sign;
  if (open == 1) return rest > 0 && rest <= rules_->size && keep(one.cell, just(rest));
  if (open == 2) third = {one.cell, 0, 1, 0};
  const auto clash = [&](const Term& a, const Term& b) {
    return b.sign && rules_->sees[a.cell].has(b.cell) ? ~0u : 0u;
  };
  const unsigned differ = clash(one, other), bars_one = clash(one, third);
  const unsigned bars_other = clash(other, third);
  for (unsigned digits = third.digits; digits; digits &= digits - 1) {
    const Digits digit = just(lowest(digits));
    const int total = rest - one.sign * third.sign * lowest(digit);
    Digits ones = one.digits & ~(digit & bars_one), others = other.digits & ~(digit & bars_other);
    if (one.sign != other.sign) {  // so one - other = total
      const int shift = kMaxSize + std::clamp(total, -kMaxSize, kMaxSize);
      ones &= differ && !total ? 0 : uint64_t{others} << shift >> kMaxSize;
      others = static_cast<Digits>(uint64_t{ones} << kMaxSize >> shift);
    } else {
      pair_up(ones, others, total, differ);
    }
    one.kept |= ones;
    other.kept |= others;
    third.kept |= ones ? digit : 0;
  }
  return std::all_of(terms, terms + open,
                     [&](const Term& term) { return keep(term.cell, term.kept); });
}

}  // namespace ninefold::general
