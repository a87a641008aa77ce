// The last resort for a stubborn branch: a search that learns a clause from each contradiction.
//
// A sparse grid can hide a small contradiction in one corner, which plain backtracking meets again
// under every arrangement of the rest. Learning finds it once. This code uses no vectors, so it is
// compiled once for all targets.
#pragma once

#include <cstdint>

#include "target.hpp"

namespace ninefold {

// How often each (cell, digit) was lately part of a contradiction. Kept from call to call, it leads
// straight back to the same corner in the next branch.
struct Activity {
  uint32_t of[729];
};

// `candidates` has bit d set where a cell allows digit d, from 0. The solution counts from 0 too.
bool solve_by_learning(const uint16_t* candidates, uint8_t* solution, Activity& activity,
                       Watch& watch);

}  // namespace ninefold
