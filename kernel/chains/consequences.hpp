// What follows from one assumption. A statement keeps the first derivation found for it.
#pragma once

#include <vector>

#include "chains/marks.hpp"

namespace ninefold::chains {

struct Link {
  Node effect;
  int unit;
  std::vector<Node> causes;
};

// The assumption, as a link without causes, then its consequences, each after its causes.
using Chain = std::vector<Link>;

class Consequences {
 public:
  struct Entry {
    Node node, parent;
    int unit;
    int depth;  // statements on the way from the assumption, both ends included
  };

  Consequences(const Marks& marks, Node assumption);

  // Breadth first along the board's own links, to chains of at most `depth` statements.
  void spread(Links links, int depth);

  // Every "on" before the next "off", up to the first contradiction. A dynamic search remembers
  // its own eliminations, which make new strong links.
  void force(Links links, bool dynamic);

  const std::vector<Entry>& entries() const { return entries_; }
  const Entry& entry(Node node) const { return entries_[slots_[node] - 1]; }
  bool implies(Node node) const { return slots_[node] && node != clash_; }

  // The statement that contradicted an earlier one, if `force` met any.
  bool contradictory() const { return clash_ >= 0; }
  Node clash() const { return clash_; }

  // The number of statements that `node` rests on, itself included; and those statements.
  int complexity(Node node) const;
  Chain chain_to(Node node) const;

 private:
  void add(Node node, const Entry& parent, int unit);
  std::vector<bool> support(Node node) const;
  template <class Visit>
  void each_cause(const Entry& entry, Visit visit) const;

  const Marks& marks_;
  std::vector<Entry> entries_;
  std::array<uint16_t, kNodes> slots_{};  // index into entries_ plus one; 0 if not implied
  Node clash_ = -1;
};

}  // namespace ninefold::chains
