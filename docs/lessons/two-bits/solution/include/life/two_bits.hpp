#pragma once

#include <vector>

namespace life::two_bits {

/// A board, read as grid[y][x]. Its rows are of one length, and each cell is 0 (dead) or 1 (alive).
using Grid = std::vector<std::vector<int>>;

/// Turns the board into its next generation. Beyond the edges all is dead. Must make no allocation.
void step(Grid& grid);

}  // namespace life::two_bits
