// The candidates of a position, numbered in reading order, and the links between them.
//
// The whole model: a candidate that is on turns off its *rivals*, the others of its four groups.
// A group that is off but for one candidate turns that one on.
#pragma once

#include "rating/proof.hpp"

namespace ninefold::rating {

// A statement about candidate number `mark`.
using Node = int;

constexpr Node on(int mark) { return 2 * mark + 1; }
constexpr Node off(int mark) { return 2 * mark; }
constexpr int mark_of(Node node) { return node >> 1; }
constexpr bool is_on(Node node) { return node & 1; }
constexpr Node opposite(Node node) { return node ^ 1; }

// Which links a search may follow, besides the weak links within a unit that all follow.
struct Links {
  bool in_cell, strong_in_unit;
};
constexpr Links kOneDigit{false, true}, kBivalue{true, false}, kAllLinks{true, true};

template <class Item>
struct Span {
  const Item *first, *last;

  const Item* begin() const { return first; }
  const Item* end() const { return last; }
};

// What is left of a group: the count in the low four bits, and above them the sum of the
// candidates' numbers, which names the last one. The sum of many may wrap; that of two cannot.
class Tally {
 public:
  void add(int mark) { packed_ += mark << 4 | 1; }
  void remove(int mark) { packed_ -= mark << 4 | 1; }
  int size() const { return packed_ & 15; }
  int last() const { return packed_ >> 4; }

 private:
  uint16_t packed_ = 0;
};
using Tallies = std::array<Tally, kGroups>;

// The candidates with which one has a group to itself; one may stand there twice.
using Partners = List<uint16_t, 4 + 1>;

class Graph {
 public:
  void build(const Marks& marks) {
    size_ = 0;
    tallies_ = {}, cells_ = {};
    for (auto& members : members_) members.size = 0;
    for (int cell = 0; cell < 81; ++cell) {
      for (int digit : Members(marks.options(cell))) add({cell, digit});
    }
    for (int mark = 0; mark < size_; ++mark) find_rivals(mark);
  }

  int size() const { return size_; }
  Candidate candidate(int mark) const { return marks_[mark].candidate; }
  Statement statement(Node node) const { return {candidate(mark_of(node)), is_on(node)}; }
  int number(Candidate candidate) const { return numbers_[candidate.cell][candidate.digit]; }
  Cells cells_with(int digit) const { return cells_[digit]; }
  const Tallies& tallies() const { return tallies_; }
  const List<uint16_t, 9>& members(Group group) const { return members_[group]; }

  // Cell, box, row, column.
  const std::array<Group, 4>& groups(int mark) const { return marks_[mark].groups; }

  // Those of its groups in which the links allow a strong one.
  Span<Group> strong_groups(int mark, Links links) const {
    const Group* all = groups(mark).data();
    return {all + !links.in_cell, all + (links.strong_in_unit ? 4 : 1)};
  }

  // In the order of its groups, each once.
  Span<uint16_t> rivals(int mark, Links links) const {
    const Mark& own = marks_[mark];
    return {own.rivals.begin() + (links.in_cell ? 0 : own.rivals_in_cell), own.rivals.end()};
  }

  // Calls visit(partner, group) for each candidate with which it has a group to itself.
  template <class Visit>
  void each_partner(int mark, Links links, Visit visit) const {
    for (Group group : strong_groups(mark, links)) {
      Tally rest = tallies_[group];
      rest.remove(mark);
      if (rest.size() == 1) visit(rest.last(), group);
    }
  }

  Partners partners(int mark, Links links) const {
    Partners partners;
    for (Group group : strong_groups(mark, links)) {
      partners.items[partners.size] = tallies_[group].last() - mark;
      partners.size += tallies_[group].size() == 2;
    }
    return partners;
  }

  // The first group of two rivals.
  Group shared_group(int mark, int rival) const {
    int kind = 0;
    while (groups(mark)[kind] != groups(rival)[kind]) ++kind;
    return groups(mark)[kind];
  }

 private:
  struct Mark {
    Candidate candidate;
    std::array<Group, 4> groups;
    uint16_t rivals_in_cell;
    List<uint16_t, 8 + 20 + 1> rivals;
  };

  void add(Candidate candidate) {
    const auto& [box, row, column] = kSeats[candidate.cell];
    const int digit = candidate.digit;
    marks_[size_].candidate = candidate;
    marks_[size_].groups = {cell_group(candidate.cell), unit_group(box.unit, digit),
                            unit_group(row.unit, digit), unit_group(column.unit, digit)};
    for (Group group : groups(size_)) {
      members_[group].add(size_);
      tallies_[group].add(size_);
    }
    cells_[digit] |= cell_bit(candidate.cell);
    numbers_[candidate.cell][digit] = size_++;
  }

  void find_rivals(int mark) {
    Mark& own = marks_[mark];
    const auto [cell, box, row, column] = own.groups;
    int size = 0;
    const auto take = [&](Group group, auto is_new) {
      for (int rival : members_[group]) {
        own.rivals.items[size] = rival;
        size += is_new(rival);
      }
    };
    const auto is_other = [&](int rival) { return rival != mark; };
    const auto is_outside_box = [&](int rival) { return groups(rival)[1] != own.groups[1]; };
    take(cell, is_other);
    own.rivals_in_cell = size;
    take(box, is_other);
    take(row, is_outside_box);
    take(column, is_outside_box);
    own.rivals.size = size;
  }

  int size_ = 0;
  std::array<Mark, 729> marks_;
  std::array<std::array<uint16_t, 10>, 81> numbers_;
  std::array<List<uint16_t, 9>, kGroups> members_;
  Tallies tallies_;
  std::array<Cells, 10> cells_;
};

}  // namespace ninefold::rating
