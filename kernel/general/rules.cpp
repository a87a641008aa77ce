#include "rules.hpp"

#include <algorithm>

namespace ninefold::general {

Rules::Rules(int size, std::vector<Cells> all_units, Cells all_pairs)
    : size(size),
      area(size * size),
      all(static_cast<Digits>((1u << size) - 1)),
      units(std::move(all_units)),
      pairs(std::move(all_pairs)),
      sees(area),
      ties(area) {
  unit_sets.reserve(units.size());
  for (const Cells& unit : units) {
    const size_t number = unit_sets.size();
    const CellSet members = unit_sets.emplace_back(unit);
    for (Cell cell : unit) {
      Ties& own = ties[cell];
      own.unit_mask |= 1ull << number % 64;
      own.units[own.unit_count++] = static_cast<uint8_t>(number);
      sees[cell] = sees[cell] | members;
    }
  }
  for (int cell = 0; cell < area; cell++) sees[cell].remove(cell);
  for (size_t i = 0; i + 1 < pairs.size(); i += 2) {
    sees[pairs[i]].add(pairs[i + 1]);
    sees[pairs[i + 1]].add(pairs[i]);
  }
}

void Rules::join(const CellSet& cells) {
  cells.each([&](Cell cell) {
    sees[cell] = sees[cell] | cells;
    sees[cell].remove(cell);
  });
}

void Rules::add_cages(const Drawn& drawn) {
  cages.reserve(drawn.size());
  for (const auto& [total, cells] : drawn) {
    add_cage(total, cells);
    join(cages.back().set);
  }
  drawn_cages = drawn.size();
  lacks_sums = !drawn.empty();
}

CellSet Rules::candidates(const uint8_t* givens, Digits* marks, CellSet* places) const {
  CellSet given[kMaxSize + 1], barred[kMaxSize + 1];
  for (int cell = 0; cell < area; cell++) {
    given[givens[cell]].add(cell);
    barred[givens[cell]] = barred[givens[cell]] | sees[cell];
  }
  std::fill_n(marks, area, 0);
  for (int digit = 1; digit <= size; digit++) {
    places[digit - 1] = (given[0] | given[digit]) - barred[digit];
    places[digit - 1].each([&](Cell cell) { marks[cell] |= just(digit); });
  }
  return given[0];
}

bool Rules::all_differ(const CellSet& cells) const {
  bool differ = true;
  cells.each([&](Cell cell) {
    CellSet strangers = cells - sees[cell];
    strangers.remove(cell);
    differ &= !strangers;
  });
  return differ;
}

std::vector<CellSet> Rules::areas() const {
  std::vector<CellSet> found;
  for (int lines : {0, size}) {
    for (int first = 0; first < size; first++) {
      CellSet run;
      for (int last = first; last < size; last++)
        found.push_back(run = run | unit_sets[lines + last]);
    }
  }
  std::vector<unsigned> box_of(area), touching(size);
  for (int box = 0; box < size; box++) {
    for (Cell cell : units[2 * size + box]) box_of[cell] = box;
  }
  for (int cell = 0; cell < area; cell++) {
    for (int next : {cell % size + 1 < size ? cell + 1 : area, cell + size}) {
      if (next >= area) continue;
      touching[box_of[cell]] |= 1u << box_of[next];
      touching[box_of[next]] |= 1u << box_of[cell];
    }
  }
  std::vector<Digits> groups;
  std::vector<bool> met(1u << size);
  for (int box = 0; box < size; box++) groups.push_back(just(box + 1));
  for (size_t i = 0; i < groups.size(); i++) {
    CellSet cells;
    unsigned around = 0;
    for (unsigned rest = groups[i]; rest; rest &= rest - 1) {
      cells = cells | unit_sets[2 * size + lowest(rest) - 1];
      around |= touching[lowest(rest) - 1];
    }
    found.push_back(cells);
    if (count(groups[i]) == kMostBoxes) continue;
    for (around &= ~groups[i]; around; around &= around - 1) {
      const Digits larger = groups[i] | (around & -around);
      if (!met[larger]) groups.push_back(larger);
      met[larger] = true;
    }
  }
  found.insert(found.end(), unit_sets.begin() + 3 * size, unit_sets.end());
  return found;
}

// Some lines hold each digit as often as the same number of regions do. Take away the cells that
// they share, and what is left of each still holds the same digits.
std::vector<Leftovers> Rules::leftovers(int most_cells) const {
  std::vector<Leftovers> found;
  const auto add = [&](const CellSet& one, const CellSet& other) {
    const int left = (one - other).size();
    if (left && left <= most_cells) found.push_back({one, other});
  };
  for (int lines : {0, size}) {
    for (int first = 0; first < size; first++) {
      CellSet run = unit_sets[lines + first];
      for (int last = first + 1; last < size; last++) {
        run = run | unit_sets[lines + last];
        std::vector<std::pair<int, int>> fullest;
        for (int region = 2 * size; region < 3 * size; region++) {
          fullest.emplace_back(-(unit_sets[region] & run).size(), region);
        }
        std::sort(fullest.begin(), fullest.end());
        CellSet regions;
        for (int i = 0; i <= last - first; i++) regions = regions | unit_sets[fullest[i].second];
        add(run, regions);
      }
    }
  }
  for (size_t block = 2 * size; block < units.size(); block++) {
    for (size_t other = 0; other < block; other++) add(unit_sets[block], unit_sets[other]);
  }
  return found;
}

}  // namespace ninefold::general
