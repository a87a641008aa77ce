// Reads the regions and cages of the line form, which in Python takes longer than solving them.
// A layout that is faulty or oddly spelled gives nothing: layouts.py reads it, and names any fault.
#pragma once

#include <optional>
#include <string_view>

#include "rules.hpp"

namespace ninefold::general {

// Each cell's region, numbered from 0 in reading order. The text has a label for each cell.
std::optional<Cells> read_regions(int size, std::string_view text);

// The cages of "3:r1c1r1c2/...", they and their cells in reading order.
std::optional<Rules::Drawn> read_cages(int size, std::string_view text);

}  // namespace ninefold::general
