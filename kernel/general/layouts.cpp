#include "layouts.hpp"

#include <algorithm>

namespace ninefold::general {

namespace {

// Each `take` removes what it finds from the front of the text.
bool take(std::string_view& text, char mark) {
  const bool found = !text.empty() && text.front() == mark;
  text.remove_prefix(found);
  return found;
}

// From 1 to `most`; or else 0.
int take_number(std::string_view& text, int most) {
  int number = 0;
  while (!text.empty() && text.front() >= (number ? '0' : '1') && text.front() <= '9') {
    number = 10 * number + (text.front() - '0');
    if (number > most) return 0;
    text.remove_prefix(1);
  }
  return number;
}

std::optional<CellSet> take_cells(std::string_view& text, int size) {
  CellSet cells;
  while (take(text, 'r') || take(text, 'R')) {
    const int row = take_number(text, size);
    const int column = take(text, 'c') || take(text, 'C') ? take_number(text, size) : 0;
    const int cell = size * (row - 1) + column - 1;
    if (!row || !column || cells.has(cell)) return {};
    cells.add(cell);
  }
  return cells;
}

}  // namespace

std::optional<Cells> read_regions(int size, std::string_view text) {
  if (text.size() != static_cast<size_t>(size * size)) return {};
  uint8_t number_of[256]{};  // by label, from 1
  int members[kMaxSize]{}, met = 0;
  Cells regions;
  regions.reserve(text.size());
  for (uint8_t label : text) {
    if (!number_of[label]) number_of[label] = static_cast<uint8_t>(++met);
    const int region = number_of[label] - 1;
    if (region == size || ++members[region] > size) return {};  // so none has too few either
    regions.push_back(static_cast<Cell>(region));
  }
  return regions;
}

std::optional<Rules::Drawn> read_cages(int size, std::string_view text) {
  Rules::Drawn cages;
  CellSet caged;
  do {
    const bool has_sum = !take(text, '0');  // published killers write 0 for a cell that has none
    const int total = has_sum ? take_number(text, size * size) : 0;
    const auto cells = take(text, ':') ? take_cells(text, size) : std::nullopt;
    if (!cells || !*cells || (*cells & caged)) return {};
    if (has_sum ? !can_make(cells->size(), total, size) : cells->size() > 1) return {};
    caged = caged | *cells;
    if (has_sum) cages.emplace_back(total, cells->cells());
  } while (take(text, '/'));
  if (!text.empty()) return {};
  std::sort(cages.begin(), cages.end(),
            [](const auto& one, const auto& other) { return one.second[0] < other.second[0]; });
  return cages;
}

}  // namespace ninefold::general
