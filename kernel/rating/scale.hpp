// Sudoku Explainer's loop: take one step of the first technique that has any, and start again.
#pragma once

#include <functional>

#include "rating/chains.hpp"

namespace ninefold::rating {

struct Limits {
  bool uniqueness;  // whether unique loops and BUGs may be used
  bool nested;      // whether nested chains may
  Tenths ceiling;   // a path ends before the first step above it
};

enum class Ending : uint8_t { kSolved, kStuck, kAboveCeiling };

// What a path has come to.
struct Rating {
  uint64_t used = 0;  // a set of TechniqueId
  Tenths value = 0;
  TechniqueId hardest{};
  Ending ending = Ending::kSolved;
};

class Rater {
 public:
  // Called often during nested chains, with the least that the rating can be and the share of
  // candidates that are gone. It may throw to end the work.
  using Watch = std::function<void(Tenths, double)>;

  explicit Rater(
      Limits limits, Watch watch = [](Tenths, double) {})
      : limits_(limits), watch_(std::move(watch)), chains_([this] { watch_(so_far_, share_); }) {}
  Rater(const Rater&) = delete;

  // Fills in the next step, if a technique within the limits has any.
  bool find(const Marks& marks, Step& step);

  // The same for one finder, out of its turn. It is named by its cheapest technique.
  bool find_only(TechniqueId cheapest, const Marks& marks, Step& step);

  // The puzzle must have exactly one solution.
  Rating rate(const uint8_t* givens);

 private:
  const Limits limits_;
  const Watch watch_;
  ChainFinder chains_;
  Step step_;
  Tenths so_far_ = 0;
  double share_ = 0;
};

}  // namespace ninefold::rating
