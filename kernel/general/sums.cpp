// The part of Rules that deals in sums: cages, and the rule of 45.
#include <algorithm>
#include <unordered_map>

#include "rules.hpp"

namespace ninefold::general {

namespace {

// Sums of more than a few cells cost the search more than they tell it, unless it has few others.
constexpr int kFewCells = 5, kMostCells = 12;
constexpr size_t kEnoughSums = 20;

// Every set of `cells` digits, none above `top`, that adds up to `total`.
template <typename Visit>
void each_combination(int cells, int total, int top, Digits taken, Visit& visit) {
  if (!can_make(cells, total, top)) return;
  if (cells == 0) return visit(taken);
  for (int digit = top; digit >= cells; digit--) {
    each_combination(cells - 1, total - digit, digit - 1, taken | just(digit), visit);
  }
}

bool say_the_same(const Balance& one, const Balance& other) {
  return (one.plus == other.plus && one.minus == other.minus && one.total == other.total) ||
         (one.plus == other.minus && one.minus == other.plus && one.total == -other.total);
}

}  // namespace

void Rules::add_cage(int total, const Cells& cells) {
  Cage cage{total, cells, CellSet(cells), {}};
  int found = 0;
  auto keep = [&](Digits combination) {
    if (found % kLanes == 0) cage.combinations.push_back(Lanes{});
    cage.combinations.back()[found++ % kLanes] = combination;
  };
  each_combination(static_cast<int>(cells.size()), total, size, 0, keep);
  for (Cell cell : cells) ties[cell].cage_mask |= 1ull << cages.size() % 64;
  cages.push_back(std::move(cage));
}

void Rules::add_balance(const Balance& balance) {
  if (!balance.plus && !balance.minus) {
    impossible |= balance.total != 0;
  } else if (!balance.plus) {
    add_balance({balance.minus, balance.plus, -balance.total, balance.area});
  } else if (!balance.minus && all_differ(balance.plus)) {
    add_cage(balance.total, balance.plus.cells());
  } else {
    Sum sum{balance.total, {}};
    for (bool negative : {false, true}) {
      for (CellSet left = negative ? balance.minus : balance.plus; left;) {
        CellSet longest;
        left.each([&](Cell start) {
          CellSet run;
          run.add(start);
          for (CellSet open = left & sees[start]; open; open = open & sees[open.first()]) {
            run.add(open.first());
          }
          if (run.size() > longest.size()) longest = run;
        });
        longest.each([&](Cell cell) { ties[cell].sum_mask |= 1ull << sums.size() % 64; });
        sum.runs.push_back({longest.cells(), negative});
        left = left - longest;
      }
    }
    sums.push_back(std::move(sum));
  }
}

// An area of whole units has a known sum. Each cage that reaches into it is either left out, which
// leaves its cells inside to be counted, or taken whole, which brings in its cells outside.
std::vector<Balance> Rules::balances(int most_cells) const {
  std::vector<Balance> found;
  if (!drawn_cages) return found;
  std::unordered_multimap<uint64_t, size_t> met;  // by their cells
  const auto add = [&](const Balance& balance) {
    const CellSet cells = balance.plus | balance.minus;
    if (cells.size() > most_cells || !(cells || balance.total)) return;
    for (auto [at, end] = met.equal_range(cells.hash()); at != end; ++at) {
      Balance& old = found[at->second];
      if (!say_the_same(old, balance)) continue;
      if (balance.area.size() < old.area.size()) old = balance;
      return;
    }
    met.emplace(cells.hash(), found.size());
    found.push_back(balance);
  };
  for (const CellSet& whole : areas()) {
    Balance innies{whole, {}, whole.size() * (size + 1) / 2, whole};
    const Cage* cut[kMaxArea];
    int cuts = 0;
    for (size_t i = 0; i < drawn_cages && cuts <= most_cells; i++) {
      cut[cuts] = &cages[i];
      cuts += bool(cages[i].set & whole) * bool(cages[i].set - whole);
    }
    if (cuts > most_cells) continue;  // each leaves a cell at least
    const auto take = [&](const Cage& cage, Balance& balance) {
      balance.plus = balance.plus - cage.set;
      balance.minus = balance.minus | (cage.set - whole);
      balance.total -= cage.total;
    };
    for (size_t i = 0; i < drawn_cages; i++) {
      if (!(cages[i].set - whole)) take(cages[i], innies);
    }
    Balance outies = innies, fewest = innies;
    for (int i = 0; i < cuts; i++) {
      take(*cut[i], outies);
      if (2u * (cut[i]->set - whole).size() < cut[i]->cells.size()) take(*cut[i], fewest);
    }
    if (!(innies.plus == whole)) add(innies);
    add(outies);
    if (!(fewest.plus == whole)) add(fewest);
  }
  return found;
}

void Rules::add_implied_sums() {
  std::vector<Balance> found = balances(kFewCells);
  for (int cells = kFewCells + 1; found.size() < kEnoughSums && cells <= kMostCells; cells++) {
    found = balances(cells);
  }
  for (const Balance& balance : found) add_balance(balance);
  lacks_sums = false;
}

}  // namespace ninefold::general
