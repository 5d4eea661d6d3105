#pragma once

#include "engines/quadtree.hpp"
#include "life/universe.hpp"

// These take any universe, and use the wider interface of FastUniverse if it has it.

namespace life {

TreePtr tree_of(const Universe& universe);
Int128 exact_population_of(const Universe& universe);

/// `keep_going` is told how many generations are done. Returns false if it stopped the run.
bool advance_and_report(Universe& universe, std::uint64_t generations,
                        const std::function<bool(std::uint64_t)>& keep_going);

}  // namespace life
