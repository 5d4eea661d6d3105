#pragma once

#include <vector>

namespace life::two_bits {

/// A board, read as grid[y][x]. All rows have the same length. Each cell is 0 (dead) or 1 (alive).
using Grid = std::vector<std::vector<int>>;

/// Turns the board into its next generation. Cells beyond the edges are dead. Must not allocate memory.
void step(Grid& grid);

}  // namespace life::two_bits
