#include "chains/consequences.hpp"

#include <algorithm>

namespace ninefold::chains {

Consequences::Consequences(const Marks& marks, Node assumption) : marks_(marks) {
  entries_.reserve(128);
  add(assumption, Entry{-1, -1, kInCell, 0}, kInCell);
}

void Consequences::add(Node node, const Entry& parent, int unit) {
  entries_.push_back({node, parent.node, unit, parent.depth + 1});
  slots_[node] = static_cast<uint16_t>(entries_.size());
}

void Consequences::spread(Links links, int depth) {
  for (size_t next = 0; next < entries_.size() && entries_[next].depth < depth; ++next) {
    const Entry cause = entries_[next];
    marks_.each_effect(cause.node, links, [&](Node effect, int unit) {
      if (!slots_[effect]) add(effect, cause, unit);
    });
  }
}

void Consequences::force(Links links, bool dynamic) {
  Marks left = marks_;
  // Two queues share entries_: each cursor skips the entries of the other kind.
  size_t next_on = 0, next_off = 0;
  const auto waiting = [&](size_t& next, bool on) {
    while (next < entries_.size() && is_on(entries_[next].node) != on) ++next;
    return next < entries_.size();
  };
  while (!contradictory()) {
    const bool on = waiting(next_on, true);
    if (!on && !waiting(next_off, false)) return;
    const Entry cause = entries_[on ? next_on++ : next_off++];
    left.each_effect(cause.node, links, [&](Node effect, int unit) {
      if (contradictory() || slots_[effect]) return;
      add(effect, cause, unit);
      if (slots_[opposite(effect)]) clash_ = effect;
    });
    if (dynamic && !on) left.toggle(cell_of(cause.node), digit_of(cause.node));
  }
}

// An "off" needs only the "on" that displaced it. An "on" needs all its rivals off.
template <class Visit>
void Consequences::each_cause(const Entry& entry, Visit visit) const {
  if (entry.parent < 0) return;
  if (is_on(entry.node)) {
    marks_.each_rival(entry.node, entry.unit, visit);
  } else {
    visit(entry.parent);
  }
}

// Causes stand before their effects, so one backward pass finds them all.
std::vector<bool> Consequences::support(Node node) const {
  std::vector<bool> needed(slots_[node]);
  needed.back() = true;
  for (size_t index = needed.size(); index-- > 0;) {
    if (!needed[index]) continue;
    each_cause(entries_[index], [&](Node cause) { needed[slots_[cause] - 1] = true; });
  }
  return needed;
}

int Consequences::complexity(Node node) const {
  const std::vector<bool> needed = support(node);
  return static_cast<int>(std::count(needed.begin(), needed.end(), true));
}

Chain Consequences::chain_to(Node node) const {
  const std::vector<bool> needed = support(node);
  Chain chain;
  for (size_t index = 0; index < needed.size(); ++index) {
    if (!needed[index]) continue;
    const Entry& entry = entries_[index];
    chain.push_back({entry.node, entry.unit, {}});
    each_cause(entry, [&](Node cause) { chain.back().causes.push_back(cause); });
  }
  return chain;
}

}  // namespace ninefold::chains
