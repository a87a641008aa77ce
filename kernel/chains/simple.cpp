// Chains without branches: those that refute their own assumption, and cycles.
#include <algorithm>
#include <bitset>

#include "chains/search.hpp"

namespace ninefold::chains {
namespace {

struct Family {
  Form form;
  Links links;
  double cycle_base;
  std::optional<double> chain_base;  // open chains of bivalue cells count as mixed
};

constexpr Family kFamilies[] = {
    {Form::kOneDigit, kOneDigit, 6.5, 6.6},
    {Form::kBivalue, kBivalue, 6.5, std::nullopt},
    {Form::kMixed, kAll, 7.0, 7.0},
};

// Either all the "on" candidates of a cycle are true, or all the "off" ones are. So a candidate
// outside it that sees one of each is false.
std::vector<Node> cycle_victims(const Marks& marks, const Chain& cycle) {
  std::bitset<81> inside;
  std::bitset<kNodes> seen[2];
  for (const Link& link : cycle) {
    inside.set(cell_of(link.effect));
    for (const Seat& seat : kSeats[cell_of(link.effect)]) {
      marks.each_rival(link.effect, seat.unit,
                       [&](Node rival) { seen[is_on(link.effect)].set(rival); });
    }
  }
  const std::bitset<kNodes> both = seen[0] & seen[1];
  std::vector<Node> victims;
  for (Node node = 0; both.any() && node < kNodes; node += 2) {
    if (both[node] && !inside[cell_of(node)]) victims.push_back(node);
  }
  return victims;
}

class SimpleSearch {
 public:
  explicit SimpleSearch(const Marks& marks) : marks_(marks) {}

  std::optional<Proof> run() {
    for (const Family& family : kFamilies) {
      for (int cell = 0; cell < 81; ++cell) {
        if (family.form == Form::kBivalue && marks_.count(cell) != 2) continue;
        marks_.each_option(cell, [&](int digit) {
          start_from(make_node(cell, digit, true), family);
          if (family.chain_base) start_from(make_node(cell, digit, false), family);
        });
      }
    }
    return best_;
  }

 private:
  // The most statements with which a chain of this family could still win.
  int reach(const Family& family) const {
    if (!best_) return kNodes;
    int statements = 2;
    while (Rank(family.cycle_base, statements + 2, family.form) < best_->rank) statements += 2;
    return statements;
  }

  void start_from(Node start, const Family& family) {
    const int depth = reach(family);
    if (depth < 4) return;
    Consequences found(marks_, start);
    found.spread(family.links, depth);
    if (is_on(start)) close_cycles(found, start, family);
    const Node denial = opposite(start);
    if (!family.chain_base || !found.implies(denial)) return;
    const Rank rank(*family.chain_base, found.entry(denial).depth, family.form);
    if (improves(rank, best_)) best_ = Proof{rank, {denial}, {found.chain_to(denial)}};
  }

  // A cycle closes where a consequence turns off a candidate strongly linked to the start.
  void close_cycles(const Consequences& found, Node start, const Family& family) {
    std::vector<Link> closers;
    marks_.each_effect(opposite(start), family.links, [&](Node partner, int unit) {
      closers.push_back({start, unit, {opposite(partner)}});
    });
    if (closers.empty()) return;
    for (const Consequences::Entry& last : found.entries()) {
      if (!is_on(last.node) || last.node == start) continue;
      const Rank rank(family.cycle_base, last.depth + 1, family.form);
      if (!improves(rank, best_)) return;
      marks_.each_effect(last.node, family.links, [&](Node off, int unit) {
        const auto closer = std::find_if(closers.begin(), closers.end(),
                                         [&](const Link& link) { return link.causes[0] == off; });
        if (closer == closers.end() || !improves(rank, best_)) return;
        Chain cycle = found.chain_to(last.node);
        const auto repeats = [&](const Link& link) { return link.effect == off; };
        if (std::any_of(cycle.begin(), cycle.end(), repeats)) return;
        cycle.push_back({off, unit, {last.node}});
        cycle.push_back(*closer);
        std::vector<Node> victims = cycle_victims(marks_, cycle);
        if (!victims.empty()) best_ = Proof{rank, std::move(victims), {std::move(cycle)}};
      });
    }
  }

  const Marks& marks_;
  std::optional<Proof> best_;
};

}  // namespace

std::optional<Proof> simple_chain(const Marks& marks) { return SimpleSearch(marks).run(); }

}  // namespace ninefold::chains
