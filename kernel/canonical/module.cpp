// ninefold._kernel.canonical: canonical forms, and a compact set to hold them.
#include <algorithm>
#include <chrono>

#include "canonical/grid_set.hpp"
#include "canonical/minlex.hpp"
#include "common/buffers.hpp"
#include "common/gil.hpp"

namespace ninefold {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kTimeBetweenSignals{100};

size_t checked_grids(const Borrowed& cells) {
  uint8_t highest = 0;
  for (size_t k = 0; k < cells.size(); ++k) highest = std::max(highest, cells.data()[k]);
  if (highest > 9) throw nb::value_error("expected cells from 0 to 9");
  return cells.grids();
}

nb::bytes forms(nb::handle grids) {
  const Borrowed cells(grids);
  const size_t count = checked_grids(cells);
  NewBytes result(cells.size());
  Minlex minlex;
  for (size_t k = 0; k < count;) {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    const Released gil;
    const auto pause = Clock::now() + kTimeBetweenSignals;
    for (; k < count && Clock::now() < pause; ++k) {
      minlex.write_form(cells.data() + 81 * k, result.data + 81 * k);
    }
  }
  return result.object;
}

// Asks the set about each grid, for a byte each. The GIL stays held: it is the set's lock.
template <auto question>
nb::bytes ask(GridSet& set, nb::handle grids) {
  const Borrowed cells(grids);
  const size_t count = checked_grids(cells);
  NewBytes answers(count);
  for (size_t k = 0; k < count; ++k) answers.data[k] = (set.*question)(cells.data() + 81 * k);
  return answers.object;
}

}  // namespace
}  // namespace ninefold

NB_MODULE(canonical, module) {
  using namespace ninefold;
  module.def("forms", &forms);
  nb::class_<GridSet>(module, "GridSet")
      .def(nb::init<>())
      .def("__len__", &GridSet::size)
      .def("add", &ask<&GridSet::add>)
      .def("contains", &ask<&GridSet::contains>);
}
