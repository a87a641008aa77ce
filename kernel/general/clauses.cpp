#include "clauses.hpp"

#include <algorithm>

namespace ninefold::general {

Clauses::Clauses(const Rules& rules, const Digits* marks, const uint32_t* weights)
    : rules_(rules), marks_(marks, marks + rules.area), first_(rules.area) {
  const double most = *std::max_element(weights, weights + rules.area);
  for (int cell = 0; cell < rules.area; cell++) {
    const int options = count(marks[cell]);
    for (int i = 0; options > 1 && i < options; i++) {
      const Literal literal = learner_.add_variable(weights[cell] / most / options);
      if (i == 0) first_[cell] = literal;
    }
  }
  for (int cell = 0; cell < rules.area; cell++) {
    if (several(marks[cell])) add_cell(static_cast<Cell>(cell));
  }
  for (const Cells& unit : rules.units) {
    for (int digit = 1; digit <= rules.size; digit++) require(unit, digit, {});
  }
  for (const Cage& cage : rules.cages) add_cage(cage);
  for (const Leftovers& sides : rules.leftovers(2 * rules.size / 3)) {
    const Cells one = (sides.lines - sides.regions).cells();
    const Cells other = (sides.regions - sides.lines).cells();
    add_leftovers(one, other);
    add_leftovers(other, one);
  }
  if (rules.cages.empty()) order_like_digits();
}

// One of the cells has the digit, unless one of the other literals holds.
void Clauses::require(const Cells& cells, int digit, std::vector<Literal> unless) {
  for (Cell cell : cells) {
    if (marks_[cell] == just(digit)) return;
    if (is_open(cell, digit)) unless.push_back(is(cell, digit));
  }
  learner_.add_clause(unless);
}

void Clauses::add_cell(Cell cell) {
  std::vector<Literal> options;
  for (unsigned rest = marks_[cell]; rest; rest &= rest - 1) {
    const int digit = lowest(rest);
    const Literal literal = is(cell, digit);
    for (Literal other : options) learner_.add_pair(no(literal), no(other));
    options.push_back(literal);
    rules_.sees[cell].each([&](Cell peer) {
      if (peer > cell && is_open(peer, digit)) learner_.add_pair(no(literal), no(is(peer, digit)));
    });
  }
  learner_.add_clause(options);
}

// A variable for each combination, and one for each digit that says whether the cage has it.
void Clauses::add_cage(const Cage& cage) {
  Digits placed = 0, offered = 0;
  for (Cell cell : cage.cells) (several(marks_[cell]) ? offered : placed) |= marks_[cell];
  if (!offered) return;
  std::vector<Digits> combinations;
  std::vector<Literal> chosen;
  for (const Lanes& lanes : cage.combinations) {
    for (int lane = 0; lane < kLanes; lane++) {
      if (!lanes[lane] || (lanes[lane] & ~offered) != placed) continue;
      combinations.push_back(lanes[lane]);
      chosen.push_back(learner_.add_variable(0));
    }
  }
  learner_.add_clause(chosen);
  for (; offered; offered &= offered - 1) {
    const int digit = lowest(offered);
    const Literal has = learner_.add_variable(0);
    std::vector<Literal> with{no(has)}, without{has};
    for (size_t i = 0; i < chosen.size(); i++) {
      const bool in = combinations[i] & just(digit);
      learner_.add_pair(no(chosen[i]), in ? has : no(has));
      (in ? with : without).push_back(chosen[i]);
    }
    learner_.add_clause(with);
    learner_.add_clause(without);
    require(cage.cells, digit, {no(has)});
    for (Cell cell : cage.cells) {
      if (is_open(cell, digit)) learner_.add_pair(no(is(cell, digit)), has);
    }
  }
}

// These follow from the units, but only by counting, at which a learner is very slow.
void Clauses::add_leftovers(const Cells& one, const Cells& other) {
  for (Cell cell : one) {
    for (unsigned rest = marks_[cell]; rest; rest &= rest - 1) {
      std::vector<Literal> unless;
      if (several(marks_[cell])) unless.push_back(no(is(cell, lowest(rest))));
      require(other, lowest(rest), unless);
    }
  }
}

// Digits with the very same places can swap in any solution, so one order of them in a unit stands
// for all. Otherwise an empty layout with no solution would be refuted once for each order.
void Clauses::order_like_digits() {
  const Cells& unit = rules_.units[2 * rules_.size + rules_.size / 2];
  for (int digit = 1; digit < rules_.size; digit++) {
    Digits alike = rules_.all & ~(2 * just(digit) - 1);
    for (Digits digits : marks_) alike &= digits & just(digit) ? digits : ~digits;
    if (!alike) continue;
    const int next = lowest(alike);
    Cells before;
    for (Cell cell : unit) {
      if (is_open(cell, next)) require(before, digit, {no(is(cell, next))});
      before.push_back(cell);
    }
  }
}

Answer Clauses::solve(int64_t contradictions, Digits* solution, Watch& watch) {
  const Answer answer = learner_.solve(contradictions, watch);
  if (answer != Answer::kYes) return answer;
  for (int index = 0; index < rules_.area; index++) {
    const Cell cell = static_cast<Cell>(index);
    Digits rest = marks_[cell];
    while (several(rest) && !learner_.holds(is(cell, lowest(rest)))) rest &= rest - 1;
    solution[cell] = just(lowest(rest));
  }
  return answer;
}

}  // namespace ninefold::general
