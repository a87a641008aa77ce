#include "rating/scale.hpp"

#include "rating/basics.hpp"
#include "rating/exclusion.hpp"
#include "rating/uniqueness.hpp"

namespace ninefold::rating {
namespace {

// A finder of patterns or a kind of chain, with the lowest rating that it can give.
struct Rung {
  TechniqueId cheapest;
  Tenths lowest;
  bool (*find)(const Marks&, Step&) = nullptr;
  Chains chains{};

  constexpr Rung(TechniqueId cheapest, bool (*finder)(const Marks&, Step&))
      : cheapest(cheapest), lowest(kTechniques[cheapest].lowest), find(finder) {}
  constexpr Rung(TechniqueId cheapest, Chains kind, Tenths more = 0)
      : cheapest(cheapest), lowest(kTechniques[cheapest].lowest + more), chains(kind) {}

  bool nested() const { return chains >= Chains::kLevel1; }
  bool take(const Marks& marks, Step& step, ChainFinder& finder) const {
    return find ? find(marks, step) : finder.find(chains, marks, step);
  }
};

// `lowest` never falls from one rung to the next, which ceilings and bounds rely on.
constexpr Rung kScale[] = {
    {kFullHouse, full_house},
    {kHiddenSingle, hidden_single},
    {kDirectPointing, direct_locked<kDirectPointing>},
    {kDirectClaiming, direct_locked<kDirectClaiming>},
    {kDirectHiddenPair, direct_hidden_subset<2>},
    {kNakedSingle, naked_single},
    {kDirectHiddenTriple, direct_hidden_subset<3>},
    {kPointing, locked<kPointing>},
    {kClaiming, locked<kClaiming>},
    {kNakedPair, naked_subset<2>},
    {kXWing, fish<2>},
    {kHiddenPair, hidden_subset<2>},
    {kNakedTriple, naked_subset<3>},
    {kSwordfish, fish<3>},
    {kHiddenTriple, hidden_subset<3>},
    {kXyWing, wing<2>},
    {kXyzWing, wing<3>},
    {kUniqueRectangle, unique_loop},
    {kNakedQuad, naked_subset<4>},
    {kJellyfish, fish<4>},
    {kHiddenQuad, hidden_subset<4>},
    {kBug, bug},
    {kAlignedPair, aligned_pair},
    {kXCycle, Chains::kSimple},
    {kAlignedTriple, aligned_triple},
    {kNishio, Chains::kNishio},
    {kCellForcingChains, Chains::kMultiple},
    {kDynamicForcingChains, Chains::kDynamic},
    {kNestedForcingChains, Chains::kLevel1},
    {kNestedForcingChains, Chains::kLevel2, 5},
    {kNestedForcingChains, Chains::kLevel3, 10},
    {kNestedForcingChains, Chains::kLevel4, 15},
    {kNestedForcingChains, Chains::kLevel5, 20},
};

}  // namespace

bool Rater::find(const Marks& marks, Step& step) {
  for (const Rung& rung : kScale) {
    if (rung.lowest > limits_.ceiling) break;
    if (rung.nested()) {
      if (!limits_.nested) break;
      so_far_ = std::max(so_far_, rung.lowest);  // nothing cheaper is left
    }
    if (!limits_.uniqueness && (rung.find == unique_loop || rung.find == bug)) continue;
    if (rung.take(marks, step, chains_)) return true;
  }
  return false;
}

bool Rater::find_only(TechniqueId cheapest, const Marks& marks, Step& step) {
  for (const Rung& rung : kScale) {
    if (rung.nested()) break;
    if (rung.cheapest == cheapest) return rung.take(marks, step, chains_);
  }
  return false;
}

Rating Rater::rate(const uint8_t* givens) {
  Marks marks = Marks::of_puzzle(givens);
  const double at_first = marks.total();
  Rating rating;
  while (marks.total() > 0) {
    so_far_ = rating.value, share_ = 1 - marks.total() / at_first;
    const bool found = find(marks, step_);
    if (!found || step_.rating > limits_.ceiling) {
      const Tenths untried =
          limits_.nested ? std::end(kScale)[-1].lowest : kTechniques[kNestedForcingChains].lowest;
      rating.ending = found || untried > limits_.ceiling ? Ending::kAboveCeiling : Ending::kStuck;
      break;
    }
    rating.used |= uint64_t{1} << step_.technique;
    if (step_.rating > rating.value) rating.value = step_.rating, rating.hardest = step_.technique;
    for (Candidate mark : step_.eliminations) marks.remove(mark);
    for (Candidate mark : step_.placements) marks.place(mark);
  }
  return rating;
}

}  // namespace ninefold::rating
