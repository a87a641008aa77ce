// Forcing chains: an assumption that contradicts itself, or cases that all agree.
#include <memory>

#include "chains/search.hpp"

namespace ninefold::chains {
namespace {

class ForcingSearch {
 public:
  ForcingSearch(const Marks& marks, double base, Links links, bool dynamic)
      : marks_(marks), base_(base), links_(links), dynamic_(dynamic), known_(kNodes) {}

  // An assumption that implies a statement and its opposite is false.
  void try_contradictions(int cell, int digit) {
    for (const bool on : {true, false}) {
      const Node assumption = make_node(cell, digit, on);
      const Consequences& found = from(assumption);
      if (!found.contradictory()) continue;
      const Node holds = found.clash() | 1, fails = opposite(holds);
      const Rank rank(base_, found.complexity(holds) + found.complexity(fails),
                      Form::kContradiction);
      if (!improves(rank, best_)) continue;
      best_ = Proof{rank, {opposite(assumption)}, {found.chain_to(holds), found.chain_to(fails)}};
    }
  }

  // Every way of splitting into cases that starts at this cell.
  void try_cases(int cell) {
    std::vector<Node> options;
    marks_.each_option(cell, [&](int digit) {
      const Node on = make_node(cell, digit, true);
      options.push_back(on);
      if (dynamic_) try_contradictions(cell, digit);
      if (dynamic_ && marks_.count(cell) > 2) try_agreement({on, opposite(on)}, Form::kBothWays);
      for (const Seat& seat : kSeats[cell]) {
        if (lowest(marks_.places(seat.unit, digit)) != seat.position) continue;
        std::vector<Node> places;
        marks_.each_place(seat.unit, digit,
                          [&](int place) { places.push_back(make_node(place, digit, true)); });
        try_agreement(places, Form::kUnit, seat.unit);
      }
    });
    try_agreement(options, Form::kCell);
  }

  const std::optional<Proof>& best() const { return best_; }

 private:
  const Consequences& from(Node assumption) {
    std::unique_ptr<Consequences>& found = known_[assumption];
    if (!found) {
      found = std::make_unique<Consequences>(marks_, assumption);
      found->force(links_, dynamic_);
    }
    return *found;
  }

  // One of the cases is true, so whatever follows from each of them is true.
  void try_agreement(const std::vector<Node>& cases, Form form, int unit = kInCell) {
    if (cases.size() < 2) return;
    for (const bool on : {true, false}) {
      for (const Consequences::Entry& entry : from(cases[0]).entries()) {
        if (is_on(entry.node) == on) try_conclusion(entry.node, cases, form, unit);
      }
    }
  }

  void try_conclusion(Node conclusion, const std::vector<Node>& cases, Form form, int unit) {
    // Depth is a lower bound of complexity, and far cheaper to read.
    int depth = 0;
    for (const Node assumption : cases) {
      if (!from(assumption).implies(conclusion)) return;
      depth += from(assumption).entry(conclusion).depth;
    }
    if (!improves(Rank(base_, depth, form), best_)) return;
    int complexity = 0;
    for (const Node assumption : cases) complexity += from(assumption).complexity(conclusion);
    const Rank rank(base_, complexity, form);
    if (!improves(rank, best_)) return;
    best_ = Proof{rank, {conclusion}, {}, unit};
    for (const Node assumption : cases) {
      best_->chains.push_back(from(assumption).chain_to(conclusion));
    }
  }

  const Marks& marks_;
  const double base_;
  const Links links_;
  const bool dynamic_;
  std::vector<std::unique_ptr<Consequences>> known_;
  std::optional<Proof> best_;
};

}  // namespace

std::optional<Proof> nishio(const Marks& marks) {
  ForcingSearch search(marks, 7.5, kOneDigit, true);
  for (int cell = 0; cell < 81; ++cell) {
    marks.each_option(cell, [&](int digit) { search.try_contradictions(cell, digit); });
  }
  return search.best();
}

std::optional<Proof> multiple_chains(const Marks& marks) {
  ForcingSearch search(marks, 8.0, kAll, false);
  for (int cell = 0; cell < 81; ++cell) {
    // The scale starts static cases, a unit's too, only from cells with three candidates or more.
    if (marks.count(cell) > 2) search.try_cases(cell);
  }
  return search.best();
}

std::optional<Proof> dynamic_chains(const Marks& marks) {
  ForcingSearch search(marks, 8.5, kAll, true);
  for (int cell = 0; cell < 81; ++cell) search.try_cases(cell);
  return search.best();
}

}  // namespace ninefold::chains
