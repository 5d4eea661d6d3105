#pragma once

#include <vector>

namespace life {

/// Rows from top to bottom, so a cell is grid[row][column].
using Grid = std::vector<std::vector<int>>;

/// The largest sum of any hourglass. The rows must be of one length, and the values from -1000 to 1000.
/// Throws std::invalid_argument if there are fewer than three rows or fewer than three columns.
int largest_hourglass(const Grid& grid);

}  // namespace life
