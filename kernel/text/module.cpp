// ninefold._kernel.text: scanning and printing the bulk formats. See text.pyi for the calls.
#include <nanobind/nanobind.h>

#include <algorithm>
#include <vector>

#include "common/buffers.hpp"
#include "common/gil.hpp"
#include "text/print.hpp"
#include "text/scan_table.hpp"
#include "text/scan_text.hpp"
#include "text/scan_words.hpp"

namespace ninefold::text {
namespace {

void require(bool condition, const char* message) {
  if (!condition) throw nb::value_error(message);
}

Cursor start_of(const Borrowed& text, int64_t line = 1) {
  return {text.data(), text.data() + text.size(), line};
}

// Grows a bytearray to at least `size`. It never shrinks, so its pages are touched only once.
void reserve(nb::bytearray out, size_t size) {
  if (out.size() < size) out.resize(size);
}

size_t print_blocks(nb::bytearray out, nb::handle grids) {
  const Borrowed cells(grids);
  const size_t count = cells.grids();
  reserve(out, count * kBlockSize);
  const Borrowed room(out, PyBUF_WRITABLE);
  const Released gil;
  uint8_t* at = room.data();
  for (size_t k = 0; k < count; ++k) at = print_block(cells.data() + 81 * k, at);
  return at - room.data();
}

size_t print_rows(nb::bytearray out, nb::tuple patterns, nb::handle codes, nb::handle puzzles,
                  nb::handle solutions, nb::handle table) {
  const Borrowed code(codes), puzzle(puzzles), solution(solutions), text(table);
  const size_t count = code.size();
  require(puzzle.grids() == count && solution.grids() == count, "expected a grid for each code");
  std::vector<std::string_view> views;
  size_t longest = 0;
  for (nb::handle item : patterns) {
    const auto pattern = nb::cast<nb::bytes>(item);
    longest = std::max(longest, printed_size(views.emplace_back(pattern.c_str(), pattern.size())));
  }
  reserve(out, count * longest + text.size());
  const Borrowed room(out, PyBUF_WRITABLE);
  const Released gil;
  uint8_t* at = room.data();
  Cursor rows = start_of(text);
  for (size_t k = 0; k < count; ++k) {
    at = print_pattern(views.at(code.data()[k]), puzzle.data() + 81 * k, solution.data() + 81 * k,
                       rows, at);
  }
  return at - room.data();
}

template <class Scanner>
nb::tuple scan(nb::handle text, int64_t line, nb::handle cells, nb::handle lines, size_t count,
               Scanner scanner) {
  const Borrowed input(text), cell(cells, PyBUF_WRITABLE), number(lines, PyBUF_WRITABLE);
  require(number.size() == cell.grids() * sizeof(int64_t), "expected a line for each grid");
  Cursor cursor = start_of(input, line);
  Records records{cell.data(), reinterpret_cast<int64_t*>(number.data()), count, cell.grids()};
  {
    const Released gil;
    scanner(cursor, records);
  }
  return nb::make_tuple(cursor.at - input.data(), cursor.line, records.count);
}

}  // namespace
}  // namespace ninefold::text

NB_MODULE(text, module) {
  using namespace ninefold;
  using namespace ninefold::text;
  module.def("print_blocks", print_blocks);
  module.def("print_rows", print_rows);
  module.def("scan_text", [](bool takes_lines, bool grids, bool titles, bool seconds, bool last,
                             char blank, nb::handle text, int64_t line, nb::handle cells,
                             nb::handle lines, size_t count) {
    return scan(text, line, cells, lines, count, [=](Cursor& cursor, Records& records) {
      scan_text(cursor, records,
                {takes_lines, grids, titles, seconds, last, static_cast<uint8_t>(blank)});
    });
  });
  module.def(
      "scan_table", [](char delimiter, size_t width, size_t column, size_t span, nb::handle text,
                       int64_t line, nb::handle cells, nb::handle lines, size_t count) {
        return scan(text, line, cells, lines, count, [=](Cursor& cursor, Records& records) {
          scan_table(cursor, records, {static_cast<uint8_t>(delimiter), width, column, span});
        });
      });
  module.def("rows_are_plain", [](nb::handle text, size_t width) {
    return rows_are_plain(start_of(Borrowed(text)), width);
  });
  module.def("wordy_lines", [](nb::handle text) {
    const Borrowed input(text);
    const std::string lines = wordy_lines(input.data(), input.data() + input.size());
    return nb::bytes(lines.data(), lines.size());
  });
  module.def("rows_clash", [](nb::handle grid) {
    const Borrowed cells(grid);
    require(cells.grids() == 1, "expected one grid");
    return rows_clash(cells.data());
  });
}
