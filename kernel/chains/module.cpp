// ninefold._kernel.chains: candidates in, the simplest proof out, as plain tuples.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>

#include "chains/search.hpp"

namespace nb = nanobind;
using namespace ninefold::chains;

namespace {

constexpr const char* kFormNames[] = {"both-ways", "one-digit", "bivalue",      "mixed",
                                      "cell",      "unit",      "contradiction"};

template <class Item, class Convert>
nb::list list_of(const std::vector<Item>& items, Convert convert) {
  nb::list list;
  for (const Item& item : items) list.append(convert(item));
  return list;
}

nb::object unit_or_none(int unit) { return unit == kInCell ? nb::none() : nb::cast(unit); }

nb::tuple node_tuple(Node node) {
  return nb::make_tuple(cell_of(node), digit_of(node), is_on(node));
}

nb::list link_tuples(const Chain& chain) {
  return list_of(chain, [](const Link& link) {
    return nb::make_tuple(list_of(link.causes, node_tuple), node_tuple(link.effect),
                          unit_or_none(link.unit));
  });
}

// A search takes milliseconds, so it need not poll for Ctrl-C.
template <std::optional<Proof> (*search)(const Marks&)>
nb::object run(const std::array<uint16_t, 81>& options) {
  std::optional<Proof> proof;
  {
    nb::gil_scoped_release released;
    proof = search(Marks(options));
  }
  if (!proof) return nb::none();
  return nb::make_tuple(kFormNames[static_cast<int>(proof->rank.form)], proof->rank.rating,
                        unit_or_none(proof->unit), list_of(proof->conclusions, node_tuple),
                        list_of(proof->chains, link_tuples));
}

}  // namespace

NB_MODULE(chains, module) {
  module.def("simple_chain", run<simple_chain>);
  module.def("nishio", run<nishio>);
  module.def("multiple_chains", run<multiple_chains>);
  module.def("dynamic_chains", run<dynamic_chains>);
}
