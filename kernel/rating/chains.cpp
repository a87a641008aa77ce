#include "rating/chains.hpp"

#include <cmath>
#include <string_view>
#include <utility>

#include "common/random.hpp"
#include "rating/nesting.hpp"

namespace ninefold::rating {
namespace {

// By Form.
constexpr const char* kVariants[] = {"both-ways", "chain", "chain",        "chain",
                                     "cell",      "unit",  "contradiction"};

// How many answers are remembered, at the least. Each takes a few kilobytes.
constexpr size_t kRemembered = 4096;

bool in_box(Group group) { return unit_of(group) >= kBoxes; }

// The players' name of a chain that refutes its assumption.
TechniqueId name_of_chain(const std::vector<Link>& links) {
  bool one_digit = true, bivalue = true;
  for (size_t next = 1; next < links.size(); ++next) {
    one_digit &= is_in_unit(links[next].group);
    bivalue &= links[next].effect.on != is_in_unit(links[next].group);
  }
  if (!one_digit) return bivalue ? kXyChain : kForcingChain;
  if (links.size() != 6) return kXChain;
  // Two strong links, and the weak link that joins them.
  const Group one = links[2].group, joint = links[3].group, two = links[4].group;
  if (!links[0].effect.on || in_box(one) || in_box(two)) return kTurbotFish;
  if (unit_of(one) / 9 == unit_of(two) / 9) return in_box(joint) ? kTurbotFish : kSkyscraper;
  return in_box(joint) ? kTwoStringKite : kTurbotFish;
}

TechniqueId name_of(Chains kind, const Proof& proof) {
  const Form form = proof.rank.form;
  switch (kind) {
    case Chains::kSimple:
      if (!proof.cycle) return name_of_chain(proof.links);
      return form == Form::kOneDigit ? kXCycle : form == Form::kBivalue ? kXyCycle : kMixedCycle;
    case Chains::kNishio:
      return kNishio;
    case Chains::kMultiple:
      return form == Form::kCell ? kCellForcingChains : kUnitForcingChains;
    case Chains::kDynamic:
      return kDynamicForcingChains;
    default:
      return kNestedForcingChains;
  }
}

// A hash of the statements of each branch. Within a branch their order does not matter: it
// depends on what else the trace met on the way.
uint64_t identity_of(const Proof& proof) {
  uint64_t identity = 0;
  for (const Link& link : proof.links) {
    const auto [mark, holds] = link.effect;
    const uint64_t statement = mixed(mark.cell << 5 | mark.digit << 1 | holds);
    identity = link.group == kNoGroup ? mixed(identity + statement) : identity + statement;
  }
  return identity;
}

InnerProof reduced(const Proof& proof, const Marks& marks) {
  InnerProof inner{{identity_of(proof), proof.rank.complexity}, {}, {}};
  std::array<bool, kGroups + 1> listed{};
  List<Group, kGroups + 1> groups;
  listed[kNoGroup] = true;
  const auto list = [&](Group group) {
    if (!std::exchange(listed[group], true)) groups.add(group);
  };
  list(proof.cases);
  for (const Link& link : proof.links) {
    // A cycle also runs backwards, and then its weak links are the strong ones.
    if (link.effect.on || proof.cycle) list(link.group);
  }
  inner.groups.assign(groups.begin(), groups.end());
  for (const auto& [mark, holds] : proof.conclusions) {
    const Digits digit = bit(mark.digit);
    add_marks(inner.eliminations, marks, cell_bit(mark.cell), holds ? ~digit : digit);
  }
  return inner;
}

}  // namespace

bool ChainFinder::find(Chains kind, const Marks& marks, Step& step) {
  std::vector<Proof> proofs = search(kind, marks, 0);
  if (proofs.empty()) return false;
  Proof& proof = proofs[0];
  step.begin(name_of(kind, proof));
  step.rating = static_cast<Tenths>(std::lround(proof.rank.rating * 10));
  step.variant = proof.cycle ? "cycle" : kVariants[static_cast<int>(proof.rank.form)];
  for (const auto& [mark, holds] : proof.conclusions) {
    (holds ? step.placements : step.eliminations).push_back(mark);
  }
  if (is_in_unit(proof.cases)) step.units = {unit_of(proof.cases)};
  step.links = std::move(proof.links);
  return true;
}

const std::vector<InnerProof>& ChainFinder::inner_proofs(Chains kind, const Marks& marks,
                                                         int nesting) {
  const Question question{kind, marks.options()};
  if (const auto known = recent_.find(question); known != recent_.end()) return known->second;
  if (auto known = older_.extract(question)) {
    return recent_.insert(std::move(known)).position->second;
  }
  std::vector<InnerProof> answer;
  for (const Proof& proof : search(kind, marks, nesting)) answer.push_back(reduced(proof, marks));
  if (recent_.size() >= kRemembered) older_ = std::exchange(recent_, {});
  return recent_[question] = std::move(answer);
}

size_t ChainFinder::Hash::operator()(const Question& question) const {
  const std::string_view bytes(reinterpret_cast<const char*>(&question.options), sizeof(Options));
  return std::hash<std::string_view>()(bytes) + static_cast<size_t>(question.kind);
}

std::vector<Proof> ChainFinder::search(Chains kind, const Marks& marks, int nesting) {
  if (!spaces_[nesting]) spaces_[nesting] = std::make_unique<Workspace>();
  Workspace& space = *spaces_[nesting];
  space.graph.build(marks);
  const Wanted wanted = nesting ? Wanted::kBestForEach : Wanted::kBest;
  switch (kind) {
    case Chains::kSimple:
      return simple_chains(space, wanted);
    case Chains::kNishio:
      return nishio_chains(space);
    case Chains::kMultiple:
      return multiple_chains(space, wanted);
    case Chains::kDynamic:
      return dynamic_chains(space, wanted, 0, nullptr);
    default:
      Nesting lemmas(kind, marks, space.graph, *this, nesting + 1);
      const int level = static_cast<int>(kind) - static_cast<int>(Chains::kDynamic);
      return dynamic_chains(space, wanted, level, &lemmas);
  }
}

}  // namespace ninefold::rating
