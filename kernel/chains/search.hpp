// The searches. Each returns the simplest proof of its kind, or none.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "chains/consequences.hpp"

namespace ninefold::chains {

// In the order of preference among proofs of equal rating and complexity.
enum class Form { kBothWays, kOneDigit, kBivalue, kMixed, kCell, kUnit, kContradiction };

struct Rank {
  double rating;
  int complexity;
  Form form;

  // A tenth more for each of 4, 6, 8, 12, 16, 24, ... that the inner statements outnumber.
  // The sum stays unrounded: on the scale, its rounding errors break ties.
  Rank(double base, int statements, Form shape) : complexity(statements), form(shape) {
    double extra = 0;
    for (int bound = 4; statements - 2 > bound; bound += bound % 3 ? bound / 2 : bound / 3) {
      extra += 0.1;
    }
    rating = base + extra;
  }

  bool operator<(const Rank& other) const {
    return std::tie(rating, complexity, form) <
           std::tie(other.rating, other.complexity, other.form);
  }
};

struct Proof {
  Rank rank;
  std::vector<Node> conclusions;
  std::vector<Chain> chains;
  int unit = kInCell;  // for Form::kUnit, the unit whose places are tried
};

// Of equal proofs, the first found stays.
inline bool improves(const Rank& rank, const std::optional<Proof>& best) {
  return !best || rank < best->rank;
}

std::optional<Proof> simple_chain(const Marks& marks);
std::optional<Proof> nishio(const Marks& marks);
std::optional<Proof> multiple_chains(const Marks& marks);
std::optional<Proof> dynamic_chains(const Marks& marks);

}  // namespace ninefold::chains
