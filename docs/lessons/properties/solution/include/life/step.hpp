#pragma once

#include <set>

#include "life/cell.hpp"

namespace life {

/// The live cells of a board that has no edges.
using Cells = std::set<Position>;

/// The next generation, by Conway's rules. Coordinates must be from -1,000,000 to 1,000,000.
Cells step(const Cells& live);

}  // namespace life
