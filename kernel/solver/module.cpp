// The Python face of the solver, and the choice of instruction set.
#include <nanobind/nanobind.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <vector>

#include "common/buffers.hpp"
#include "lines.hpp"
#include "target.hpp"
#include "threads.hpp"

#ifdef NINEFOLD_X86
#include "cpu.hpp"
#endif

namespace ninefold {

namespace baseline {
extern const Target kTarget;
}
namespace avx2 {
extern const Target kTarget;
}
namespace avx512 {
extern const Target kTarget;
}

namespace {

using namespace nb::literals;

// The targets that this CPU can run, slowest first.
nb::list targets() {
  nb::list found;
  const auto add = [&](const Target& target) {
    found.append(nb::cast(&target, nb::rv_policy::reference));
  };
  add(baseline::kTarget);
#ifdef NINEFOLD_X86
  const Cpu cpu = Cpu::here();
  if (cpu.runs_avx2()) add(avx2::kTarget);
  if (cpu.runs_avx512()) add(avx512::kTarget);
#endif
  return found;
}

const uint8_t* digits_of(const Borrowed& grids) {
  if (std::any_of(grids.data(), grids.data() + grids.size(), [](int cell) { return cell > 9; })) {
    throw nb::value_error("a cell must be 0 to 9");
  }
  return grids.data();
}

const uint8_t* one_grid(const Borrowed& grid) {
  if (grid.grids() != 1) throw nb::value_error("expected one grid");
  return digits_of(grid);
}

void run(const Target& target, const Solving& work, size_t jobs) {
  Team(work.size).run(jobs, target.lanes, [&](Queue& queue) { target.solve(work, queue); });
}

void solve_into(const Target& target, nb::handle puzzles, nb::handle solutions, nb::handle statuses,
                bool unique, size_t jobs) {
  const Borrowed in(puzzles), out(solutions, PyBUF_WRITABLE), codes(statuses, PyBUF_WRITABLE);
  if (out.size() != in.size() || codes.size() != in.grids()) {
    throw nb::value_error("expected room for one solution and one status for each puzzle");
  }
  run(target, {in.data(), out.data(), codes.data(), in.grids(), unique}, jobs);
}

nb::tuple solve_batch(const Target& target, nb::handle puzzles, bool unique, size_t jobs) {
  const Borrowed in(puzzles);
  NewBytes out(in.size()), codes(in.grids());
  run(target, {in.data(), out.data, codes.data, in.grids(), unique}, jobs);
  return nb::make_tuple(out.object, codes.object);
}

nb::tuple solve(const Target& target, nb::handle puzzle, bool unique) {
  const Borrowed in(puzzle);
  NewBytes solution(81);
  uint8_t status;
  run(target, {one_grid(in), solution.data, &status, 1, unique}, 1);
  return nb::make_tuple(solution.object, status);
}

nb::object solve_line(const Target& target, nb::handle line, nb::handle unique) {
  uint8_t cells[81], solution[81], status = kMalformed;
  const Solving work{cells, solution, &status, 1, bool(nb::bool_(unique))};
  if (read_line(line, cells)) run(target, work, 1);
  if (status >= kMultiple) return nb::int_(status);
  return nb::bytes(solution, 81);
}

nb::bytes read_lines(nb::list lines) {
  const size_t size = lines.size();
  NewBytes out(81 * size);
  for (size_t at = 0; at < size; ++at) {
    if (!read_line(lines[at], out.data + 81 * at)) return nb::bytes("");
  }
  return out.object;
}

uint64_t count(const Target& target, nb::handle puzzle, uint64_t limit) {
  const Borrowed in(puzzle);
  const uint8_t* cells = one_grid(in);
  return without_gil([&](Watch& watch) { return target.count(cells, limit, watch); });
}

class SolutionStream {
 public:
  explicit SolutionStream(Solutions* solutions) : solutions_(solutions) {}

  nb::bytes take(size_t most) {
    std::vector<uint8_t> grids;
    without_gil([&](Watch& watch) {
      const std::lock_guard<std::mutex> lock(busy_);
      uint8_t grid[81];
      while (grids.size() / 81 < most && solutions_->next(grid, watch)) {
        grids.insert(grids.end(), grid, grid + 81);
      }
    });
    return nb::bytes(grids.data(), grids.size());
  }

 private:
  std::unique_ptr<Solutions> solutions_;
  std::mutex busy_;
};

SolutionStream* solutions(const Target& target, nb::handle puzzle) {
  return new SolutionStream(target.solutions(one_grid(Borrowed(puzzle))));
}

nb::bytes fill(const Target& target, nb::handle grids, uint64_t seed, uint64_t start, size_t jobs) {
  const Borrowed in(grids);
  NewBytes out(in.size());
  std::copy_n(digits_of(in), in.size(), out.data);
  Team(in.grids()).run(jobs, 256, [&](Queue& queue) {
    target.fill(out.data, {seed, start}, queue);
  });
  return out.object;
}

nb::bytes carve(const Target& target, nb::handle grids, nb::handle orbits, uint64_t seed,
                uint64_t start, nb::handle fewest) {
  const Borrowed in(grids), groups(orbits), floors(fewest);
  if (floors.size() != in.grids()) throw nb::value_error("expected a clue count for each grid");
  if (groups.size() != 81 || *std::max_element(groups.data(), groups.data() + 81) > 80) {
    throw nb::value_error("expected an orbit number below 81 for each cell");
  }
  NewBytes out(in.size());
  const Carving work{digits_of(in), out.data, groups.data(), floors.data(), {seed, start}};
  Team(in.grids()).run(1, 1, [&](Queue& queue) { target.carve(work, queue); });
  return out.object;
}

nb::bytes relabel(const Target& target, nb::handle grids, nb::handle labels) {
  const Borrowed in(grids), nine(labels);
  if (nine.size() != 9) throw nb::value_error("expected nine labels");
  NewBytes out(in.size());
  target.relabel(in.data(), in.size(), nine.data(), out.data);
  return out.object;
}

}  // namespace

NB_MODULE(solver, module) {
  // The chosen target lives as long as the interpreter, which is no leak.
  nb::set_leak_warnings(false);
  module.def("targets", targets);
  module.def("read_lines", read_lines);
  nb::class_<SolutionStream>(module, "SolutionStream").def("take", &SolutionStream::take, "most"_a);
  nb::class_<Target>(module, "Target")
      .def_ro("name", &Target::name)
      .def_ro("lanes", &Target::lanes)
      .def("solve_batch", solve_batch, "puzzles"_a, "unique"_a, "jobs"_a)
      .def("solve_into", solve_into)
      .def("solve", solve)
      .def("solve_line", solve_line)
      .def("count", count, "puzzle"_a, "limit"_a)
      .def("solutions", solutions, "puzzle"_a)
      .def("fill", fill, "grids"_a, "seed"_a, "start"_a, "jobs"_a = 1)
      .def("carve", carve, "grids"_a, "orbits"_a, "seed"_a, "start"_a, "fewest"_a)
      .def("relabel", relabel, "grids"_a, "labels"_a);
}

}  // namespace ninefold
