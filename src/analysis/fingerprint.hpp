#pragma once

#include <array>

#include "engines/quadtree.hpp"

namespace life {

/// 122 bits that stand for a generation, so that the generations themselves need not be kept.
using Fingerprint = std::array<std::uint64_t, 2>;

/// Of the cells as they lie from the origin. Each half is the sum of a^x b^y over them, modulo a prime, and
/// so a square's follows from its quarters'. It costs what the tree does, however many cells that holds.
Fingerprint fingerprint_of(const Quadtree& tree, Position origin);

}  // namespace life
