// The Python face of the engine for every size and rule.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <vector>

#include "common/buffers.hpp"
#include "layouts.hpp"
#include "search.hpp"
#include "setter.hpp"
#include "solver/threads.hpp"

namespace ninefold::general {

namespace {

using namespace nb::literals;

Cells cells_in(nb::handle buffer, int area) {
  const Borrowed in(buffer);
  Cells cells(in.data(), in.data() + in.size());
  if (std::any_of(cells.begin(), cells.end(), [&](int cell) { return cell >= area; })) {
    throw nb::value_error("a cell lies outside the grid");
  }
  return cells;
}

bool is_a_size(int size) { return 2 <= size && size <= kMaxSize; }

nb::bytes bytes_of(const Cells& cells) { return nb::bytes(cells.data(), cells.size()); }
nb::tuple tuple_of(const Cells& cells) { return nb::tuple(bytes_of(cells)); }

nb::object regions_in(int size, std::string_view text) {
  const auto regions = is_a_size(size) ? read_regions(size, text) : std::nullopt;
  return regions ? nb::object(tuple_of(*regions)) : nb::none();
}

nb::object cages_in(int size, std::string_view text) {
  const auto cages = is_a_size(size) ? read_cages(size, text) : std::nullopt;
  if (!cages) return nb::none();
  nb::list found;
  for (const auto& [total, cells] : *cages) found.append(nb::make_tuple(total, tuple_of(cells)));
  return found;
}

// Puts each region's cells where those of a box were.
void replace_boxes(int size, const Cells& regions, Cells& members) {
  const int area = size * size;
  if (static_cast<int>(regions.size()) != area) throw nb::value_error("expected a region a cell");
  int filled[kMaxSize]{};
  for (int cell = 0; cell < area; cell++) {
    const int region = regions[cell];
    if (region >= size || filled[region] == size) throw nb::value_error("expected even regions");
    members[2 * area + size * region + filled[region]++] = static_cast<Cell>(cell);
  }
}

void make_engine(Rules* rules, int size, nb::handle units, nb::handle pairs, nb::handle regions,
                 nb::iterable cages) {
  if (!is_a_size(size)) throw nb::value_error("expected a size from 2 to 16");
  Cells members = cells_in(units, size * size);
  if (members.size() % size || members.size() < 3u * size * size) {
    throw nb::value_error("expected whole rows, columns and boxes");
  }
  if (nb::len(regions)) replace_boxes(size, cells_in(regions, size * size), members);
  int memberships[kMaxArea]{};
  const auto in_too_many = [&](Cell cell) { return ++memberships[cell] > kMaxUnitsOfCell; };
  if (members.size() / size > kMaxUnits ||
      std::any_of(members.begin(), members.end(), in_too_many)) {
    throw nb::value_error("there are too many units");
  }
  std::vector<Cells> each;
  each.reserve(members.size() / size);
  for (auto at = members.begin(); at != members.end(); at += size) each.emplace_back(at, at + size);
  Rules::Drawn drawn;
  drawn.reserve(nb::len_hint(cages));
  for (nb::handle cage : cages) {
    const auto listed = nb::cast<nb::tuple>(cage[1]);
    Cells cells(listed.size());
    for (size_t i = 0; i < cells.size(); i++) cells[i] = nb::cast<Cell>(listed[i]);
    if (cells.empty() || static_cast<int>(cells.size()) > size ||
        *std::max_element(cells.begin(), cells.end()) >= size * size) {
      throw nb::value_error("a cage does not fit the grid");
    }
    drawn.emplace_back(nb::cast<uint8_t>(cage[0]), std::move(cells));
  }
  new (rules) Rules(size, std::move(each), cells_in(pairs, size * size));
  rules->add_cages(drawn);
}

bool is_well_formed(const Rules& rules, const uint8_t* cells) {
  return *std::max_element(cells, cells + rules.area) <= rules.size;
}

const uint8_t* one_grid(const Rules& rules, const Borrowed& grid) {
  if (static_cast<int>(grid.size()) != rules.area || !is_well_formed(rules, grid.data())) {
    throw nb::value_error("expected one grid of the engine's size");
  }
  return grid.data();
}

Status judge(Search& search, const uint8_t* puzzle, uint8_t* solution, bool unique, Watch& watch) {
  if (!search.start(puzzle)) return kConflict;
  if (!search.next(watch)) return kNone;
  search.write_solution(solution);
  return !unique ? kSolved : search.next(watch) ? kMultiple : kUnique;
}

nb::tuple solve(const Rules& rules, nb::handle puzzle, bool unique) {
  const Borrowed in(puzzle);
  const uint8_t* cells = one_grid(rules, in);
  NewBytes solution(rules.area);
  std::fill_n(solution.data, rules.area, 0);
  Search search(rules);
  const int status =
      without_gil([&](Watch& watch) { return judge(search, cells, solution.data, unique, watch); });
  return nb::make_tuple(solution.object, status);
}

nb::tuple solve_batch(nb::list engines, nb::handle puzzles, bool unique, size_t jobs) {
  const Borrowed in(puzzles);
  std::vector<const Rules*> rules;
  for (nb::handle engine : engines) {
    rules.push_back(&nb::cast<const Rules&>(engine));
    if (rules.back()->area * engines.size() != in.size()) {
      throw nb::value_error("expected an engine of the puzzles' size for each puzzle");
    }
  }
  NewBytes out(in.size()), codes(rules.size());
  std::fill_n(out.data, in.size(), 0);
  std::atomic<size_t> next{0};  // one at a time, since one may take seconds
  Team(rules.size()).run(jobs, 1, [&](Watch& watch) {
    std::optional<Search> search;
    const Rules* last = nullptr;
    for (size_t item; (item = next++) < rules.size();) {
      if (item % 64 == 0) watch.check();
      // A search keeps the sums that it derived, which would change the next killer's solution.
      if (rules[item] != last || !last->cages.empty()) search.emplace(*(last = rules[item]));
      const size_t at = item * last->area;
      codes.data[item] = is_well_formed(*last, in.data() + at)
                             ? judge(*search, in.data() + at, out.data + at, unique, watch)
                             : kMalformed;
    }
  });
  return nb::make_tuple(out.object, codes.object);
}

uint64_t count_solutions(const Rules& rules, nb::handle puzzle, uint64_t limit) {
  const Borrowed in(puzzle);
  const uint8_t* givens = one_grid(rules, in);
  std::vector<uint8_t> cells(givens, givens + rules.area);
  // Without givens or sums, every order of the first row has as many solutions.
  uint64_t orders = 1;
  if (rules.cages.empty() && *std::max_element(cells.begin(), cells.end()) == 0) {
    for (int digit = 1; digit <= rules.size; digit++) orders *= cells[digit - 1] = digit;
  }
  return without_gil([&](Watch& watch) {
    Search search(rules);
    search.start(cells.data());
    uint64_t found = 0;
    for (int tick = 1; found < limit && search.next(watch); tick = (tick + 1) % 256) {
      found += std::min(orders, limit - found);
      if (!tick) watch.check();
    }
    return found;
  });
}

class SolutionStream {
 public:
  SolutionStream(const Rules& rules, const uint8_t* cells) : area_(rules.area), search_(rules) {
    search_.start(cells);
  }

  nb::bytes take(size_t most) {
    std::vector<uint8_t> grids;
    without_gil([&](Watch& watch) {
      const std::lock_guard<std::mutex> lock(busy_);
      for (; most && search_.next(watch); most--) {
        grids.resize(grids.size() + area_);
        search_.write_solution(&grids[grids.size() - area_]);
      }
    });
    return nb::bytes(grids.data(), grids.size());
  }

 private:
  const size_t area_;
  Search search_;
  std::mutex busy_;
};

SolutionStream* solutions(const Rules& rules, nb::handle puzzle) {
  return new SolutionStream(rules, one_grid(rules, Borrowed(puzzle)));
}

nb::list balances(const Rules& rules, int most_cells) {
  nb::list found;
  for (const Balance& each : rules.balances(most_cells)) {
    found.append(nb::make_tuple(bytes_of(each.area.cells()), bytes_of(each.plus.cells()),
                                bytes_of(each.minus.cells()), each.total));
  }
  return found;
}

nb::list leftovers(const Rules& rules, int most_cells) {
  nb::list found;
  for (const Leftovers& each : rules.leftovers(most_cells)) {
    found.append(nb::make_tuple(bytes_of(each.lines.cells()), bytes_of(each.regions.cells())));
  }
  return found;
}

nb::object make(const Rules& plain, uint64_t seed, uint64_t candidate, bool jigsaw, bool killer,
                int lowest, int highest, nb::handle image, int fewest,
                std::optional<int> past_hard) {
  const Order order{
      jigsaw, killer,   Level(lowest & 3), Level(highest & 3), cells_in(image, plain.area),
      fewest, past_hard};
  if (static_cast<int>(order.image.size()) != plain.area ||
      CellSet(order.image).size() != plain.area) {
    throw nb::value_error("expected a different image for each cell");
  }
  if (plain.units.size() > 64) throw nb::value_error("expected 64 units at most");
  std::optional<Setter> made;
  const auto make = [&](Watch& watch) {
    return made.emplace(plain, order, Random(seed, candidate), watch).make();
  };
  if (!without_gil(make)) return nb::none();
  const Setter& setter = *made;
  nb::list cages;
  for (const auto& cage : setter.cages)
    cages.append(nb::make_tuple(cage.first, bytes_of(cage.second)));
  return nb::make_tuple(bytes_of(setter.puzzle), bytes_of(setter.solution),
                        bytes_of(setter.regions), cages);
}

}  // namespace

NB_MODULE(general, module) {
  // Cached engines live as long as the interpreter, which is no leak.
  nb::set_leak_warnings(false);
  nb::class_<SolutionStream>(module, "SolutionStream").def("take", &SolutionStream::take, "most"_a);
  nb::class_<Rules>(module, "Engine")
      .def("__init__", make_engine, "size"_a, "units"_a, "pairs"_a, "regions"_a, "cages"_a)
      .def("solve", solve, "puzzle"_a, "unique"_a)
      .def("balances", balances, "most_cells"_a)
      .def("leftovers", leftovers, "most_cells"_a)
      .def("make", make, "seed"_a, "candidate"_a, "jigsaw"_a, "killer"_a, "lowest"_a, "highest"_a,
           "image"_a, "fewest"_a, "past_hard"_a.none())
      .def("count", count_solutions, "puzzle"_a, "limit"_a)
      .def("solutions", solutions, "puzzle"_a, nb::keep_alive<0, 1>());
  module.def("regions_in", regions_in, "size"_a, "text"_a);
  module.def("cages_in", cages_in, "size"_a, "text"_a);
  module.def("solve_batch", solve_batch, "engines"_a, "puzzles"_a, "unique"_a, "jobs"_a);
}

}  // namespace ninefold::general
