// ninefold._kernel.rating: ratings of many puzzles, and single steps as plain tuples.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <optional>

#include "common/buffers.hpp"
#include "common/gil.hpp"
#include "rating/batch.hpp"

namespace ninefold::rating {
namespace {

template <class Item, class Convert>
nb::list list_of(const std::vector<Item>& items, Convert convert) {
  nb::list list;
  for (const Item& item : items) list.append(convert(item));
  return list;
}

nb::list rating_tuples(const std::vector<Rating>& ratings) {
  return list_of(ratings, [](const Rating& rating) {
    return nb::make_tuple(static_cast<int>(rating.ending), rating.value,
                          static_cast<int>(rating.hardest), rating.used);
  });
}

void rate(nb::handle puzzles, bool uniqueness, bool nested, Tenths ceiling, size_t jobs,
          nb::handle watch) {
  const Borrowed cells(puzzles);
  if (std::any_of(cells.data(), cells.data() + cells.size(), [](int cell) { return cell > 9; })) {
    throw nb::value_error("expected cells from 0 to 9");
  }
  const size_t count = cells.grids();
  Released gil;
  const auto report = [&](const std::vector<Rating>& news, Tenths so_far, double share) {
    gil.holding([&] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      const nb::list tuples = rating_tuples(news);
      sleep_if_ended([&] { watch(tuples, so_far, share); });  // Python code may yield the GIL
    });
  };
  Batch(cells.data(), count, {uniqueness, nested, ceiling}, report).run(jobs);
}

nb::tuple candidate_tuple(Candidate mark) { return nb::make_tuple(mark.cell, mark.digit); }

nb::tuple link_tuple(const Link& link, const Marks& marks) {
  const auto [mark, holds] = link.effect;
  std::vector<Candidate> causes;
  if (link.group != kNoGroup && !holds) {
    causes = {link.cause};
  } else if (is_in_unit(link.group)) {
    add_marks(causes, marks, kUnitCells[unit_of(link.group)] & kPeers[mark.cell], bit(mark.digit));
  } else if (link.group != kNoGroup) {
    add_marks(causes, marks, cell_bit(mark.cell), ~bit(mark.digit));
  }
  const auto unit = is_in_unit(link.group) ? std::optional(unit_of(link.group)) : std::nullopt;
  return nb::make_tuple(list_of(causes, candidate_tuple), candidate_tuple(mark), holds, unit);
}

// find(marks, step) takes milliseconds at most, so it need not poll for Ctrl-C.
template <class Find>
nb::object step_tuple(Options options, Find find) {
  for (uint16_t& digits : options) digits &= kAllDigits;
  const Marks marks(options);
  Step step;
  bool found;
  {
    const Released gil;
    found = find(marks, step);
  }
  if (!found) return nb::none();
  return nb::make_tuple(
      kTechniques[step.technique].key, step.rating, step.variant,
      list_of(step.placements, candidate_tuple), list_of(step.eliminations, candidate_tuple),
      list_of(step.pattern, candidate_tuple), step.cells, step.digits, step.units,
      list_of(step.links, [&](const Link& link) { return link_tuple(link, marks); }));
}

nb::object next_step(const Options& options, bool uniqueness) {
  return step_tuple(options, [&](const Marks& marks, Step& step) {
    return Rater({uniqueness, false, kNoCeiling}).find(marks, step);
  });
}

nb::object step_of(const Options& options, int family) {
  return step_tuple(options, [&](const Marks& marks, Step& step) {
    return Rater({true, false, kNoCeiling}).find_only(TechniqueId(family), marks, step);
  });
}

}  // namespace

NB_MODULE(rating, module) {
  nb::list techniques;
  for (const auto& [key, lowest, highest] : kTechniques) {
    techniques.append(nb::make_tuple(key, lowest, highest));
  }
  module.attr("TECHNIQUES") = techniques;
  module.attr("NO_CEILING") = kNoCeiling;
  module.def("rate", rate);
  module.def("next_step", next_step);
  module.def("step_of", step_of);
}

}  // namespace ninefold::rating
