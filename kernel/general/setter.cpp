#include "setter.hpp"

#include <algorithm>
#include <numeric>

#include "search.hpp"

namespace ninefold::general {

namespace {

// Dead ends. A clue stays if its removal takes longer to judge, which only happens beyond 9x9.
int64_t patience(const Rules& rules) { return rules.size > 9 ? 40 : 20000; }
constexpr int64_t kFillPatience = 50000, kRefillPatience = 150;
constexpr int kBendings = 4;

// For each level, the sizes that cages grow to, each as likely as the others.
constexpr int kCageSizes[kBeyond + 1][6] = {
    {2, 2, 2, 2, 3, 3}, {2, 2, 2, 3, 3, 4}, {2, 2, 3, 3, 4, 4}, {3, 3, 3, 4, 4, 5}};
constexpr int kLargestCage = 5;

CellSet every_cell(const Rules& rules) {
  CellSet cells;
  for (int row = 0; row < rules.size; row++) cells = cells | rules.unit_sets[row];
  return cells;
}

}  // namespace

bool Setter::make() {
  if (!fill(kFillPatience) || (order_.jigsaw && !draw_regions())) return false;
  if (order_.killer) {
    if (!draw_cages()) return false;
  } else {
    puzzle = solution;
    const bool by_stages = order_.highest == kBeyond && order_.past_hard;
    if (by_stages) carve(kHard);
    carve(order_.highest, by_stages ? *order_.past_hard : kMaxArea);
  }
  if (order_.lowest == kEasy) return true;
  const Level easier = static_cast<Level>(order_.lowest - 1);
  return bool(Player(rules_).play(puzzle.data(), easier, every_cell(rules_)));
}

bool Setter::fill(int64_t patience) {
  const Cells empty(rules_.area);
  Cells digits(rules_.size);
  std::iota(digits.begin(), digits.end(), 1);
  random_.shuffle(digits);
  Search search(rules_);
  search.start(empty.data(), &random_);
  if (search.advance(patience, watch_) != Answer::kYes) return false;
  solution.resize(rules_.area);
  search.write_solution(solution.data());
  for (uint8_t& digit : solution) digit = digits[digit - 1];  // the learner would favour some
  return true;
}

bool Setter::draw_regions() {
  const int size = rules_.size;
  regions.resize(rules_.area);
  for (int box = 0; box < size; box++) {
    for (Cell cell : rules_.units[2 * size + box]) regions[cell] = static_cast<uint8_t>(box);
  }
  // One solution lets the regions bend only so far, so each round starts from another.
  for (int round = 1;; round++) {
    const bool bent = bend_regions(size, solution, regions, random_);
    std::vector<Cells> units = rules_.units;
    for (int box = 0; box < size; box++) units[2 * size + box].clear();
    for (int cell = 0; cell < rules_.area; cell++) {
      units[2 * size + regions[cell]].push_back(static_cast<Cell>(cell));
    }
    rules_ = Rules(size, std::move(units), rules_.pairs);
    if (round == kBendings) return bent;
    fill(kRefillPatience);
  }
}

Cells Setter::orbit(Cell cell) const {
  Cells cells{cell};
  while (order_.image[cells.back()] != cell) cells.push_back(order_.image[cells.back()]);
  return cells;
}

// Takes clues away in random order, wherever the rest still lead a player of the level to them.
void Setter::carve(Level level, int most_orbits) {
  Cells order;
  int clues = 0;
  for (int cell = 0; cell < rules_.area; cell++) {
    const Cells cells = orbit(static_cast<Cell>(cell));
    if (puzzle[cell] && cell == *std::min_element(cells.begin(), cells.end()))
      order.push_back(cells[0]);
    clues += puzzle[cell] != 0;
  }
  random_.shuffle(order);
  Player player(rules_);
  Search search(rules_);
  const auto has_one_answer = [&](Cell cell) {
    search.start(puzzle.data());
    search.forbid(cell, solution[cell]);
    return search.advance(patience(rules_), watch_) == Answer::kNo;
  };
  for (Cell first : order) {
    if (!most_orbits) return;
    const Cells cells = orbit(first);
    if (clues - static_cast<int>(cells.size()) < order_.fewest) continue;
    watch_.check();
    for (Cell cell : cells) puzzle[cell] = 0;
    const CellSet gone(cells);
    if (level == kBeyond ? std::all_of(cells.begin(), cells.end(), has_one_answer)
                         : !(player.play(puzzle.data(), level, gone) & gone)) {
      clues -= static_cast<int>(cells.size());
      most_orbits--;
    } else {
      for (Cell cell : cells) puzzle[cell] = solution[cell];
    }
  }
}

// Random cages seldom make a puzzle at once. So those round a cell that stays undecided are drawn
// again, and kept if no more cells then stay so. Only an easy puzzle may end with givens.
bool Setter::draw_cages() {
  const Rules uncaged = rules_;
  const auto caged = [&](const Labels& labels) {
    Rules rules = uncaged;
    rules.add_cages(cages_of(labels));
    return rules;
  };
  puzzle.assign(rules_.area, 0);
  Labels labels(rules_.area);
  join_cages(labels, every_cell(rules_));
  CellSet stuck = undecided(rules_ = caged(labels));
  for (int tries = order_.highest == kEasy ? 0 : rules_.area / 2; stuck && tries; tries--) {
    watch_.check();
    CellSet near, loose;
    for (Cell cell : orbit(stuck.cells()[random_.below(stuck.size())])) {
      for (int next : Neighbours(rules_.size, cell)) near.add(labels[next]);
      near.add(labels[cell]);
    }
    for (int cell = 0; cell < rules_.area; cell++) {
      if (near.has(labels[cell])) loose.add(cell);
    }
    Labels redrawn = labels;
    join_cages(redrawn, loose);
    Rules rules = caged(redrawn);
    const CellSet left = undecided(rules);
    if (left.size() <= stuck.size()) labels = redrawn, stuck = left, rules_ = std::move(rules);
  }
  cages = cages_of(labels);
  if (!stuck) return true;
  if (order_.highest != kEasy) return false;
  stuck.each([&](Cell first) {
    for (Cell cell : orbit(first)) puzzle[cell] = solution[cell];
  });
  carve(kEasy);
  return true;
}

// The cells that a player of the level cannot fill; beyond that, those where two solutions differ.
CellSet Setter::undecided(const Rules& rules) {
  if (order_.highest < kBeyond) {
    return Player(rules).play(puzzle.data(), order_.highest, every_cell(rules));
  }
  Search search(rules);
  search.start(puzzle.data());
  for (Cells other = solution;;) {
    const Answer answer = search.advance(rules.size > 9 ? 300 : 2000, watch_);
    if (answer != Answer::kYes) return answer == Answer::kNo ? CellSet() : every_cell(rules);
    search.write_solution(other.data());
    CellSet differing;
    for (int cell = 0; cell < rules.area; cell++) {
      if (other[cell] != solution[cell]) differing.add(cell);
    }
    if (differing) return differing;
  }
}

// Puts the loose cells into new cages. A cage's label is one of its cells. A cell that is left
// alone would be as good as a given, so it joins a cage beside it if one can take it.
void Setter::join_cages(Labels& labels, const CellSet& loose) {
  Cells order = loose.cells();
  for (Cell cell : order) labels[cell] = cell;
  random_.shuffle(order);
  const auto cells_with = [&](int cell) {
    return std::count(labels.begin(), labels.end(), labels[cell]);
  };
  const auto grow = [&](Cell cell, int largest, bool from_loose) {
    std::vector<std::pair<int, int>> sides;
    for (int member = 0; member < rules_.area; member++) {
      if (labels[member] != labels[cell]) continue;
      for (int next : Neighbours(rules_.size, member)) {
        if (!from_loose || cells_with(next) == 1) sides.emplace_back(member, next);
      }
    }
    random_.shuffle(sides);
    return std::any_of(sides.begin(), sides.end(), [&](const auto& side) {
      return merge(labels, side.first, side.second, largest);
    });
  };
  const int largest = std::min(kLargestCage - (rules_.size > 9), rules_.size - 1);
  const Level level = Level(std::max(order_.highest - (rules_.size > 9), 0));
  for (Cell cell : order) {
    if (cells_with(cell) > 1) continue;
    const int wanted = std::min(kCageSizes[level][random_.below(6)], largest);
    while (grow(cell, wanted, true)) continue;
  }
  for (int limit = 2; limit <= largest; limit++) {
    for (Cell cell : order) {
      if (cells_with(cell) == 1) grow(cell, limit, false);
    }
  }
}

// Joins the cages of two cells, and those of their images, unless one grows too large or would
// repeat a digit.
bool Setter::merge(Labels& labels, int cell, int other, int largest) const {
  if (labels[cell] == labels[other]) return false;
  Labels merged = labels;
  int one = cell, two = other;
  do {
    std::replace(merged.begin(), merged.end(), uint8_t{merged[two]}, uint8_t{merged[one]});
    Digits digits = 0;
    for (int member = 0; member < rules_.area; member++) {
      if (merged[member] != merged[one]) continue;
      if (digits & just(solution[member]) || count(digits) == largest) return false;
      digits |= just(solution[member]);
    }
    one = order_.image[one], two = order_.image[two];
  } while (one != cell || two != other);
  labels = std::move(merged);
  return true;
}

Rules::Drawn Setter::cages_of(const Labels& labels) const {
  Rules::Drawn drawn;
  std::vector<size_t> numbers(rules_.area);
  for (int cell = 0; cell < rules_.area; cell++) {
    size_t& number = numbers[labels[cell]];
    if (!number) drawn.emplace_back(), number = drawn.size();
    drawn[number - 1].first += solution[cell];
    drawn[number - 1].second.push_back(static_cast<Cell>(cell));
  }
  return drawn;
}

}  // namespace ninefold::general
