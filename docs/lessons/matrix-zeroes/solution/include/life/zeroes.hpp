#pragma once

#include <vector>

namespace life {

using Matrix = std::vector<std::vector<int>>;  // matrix[row][column]

/// Sets to 0 every row and column that held a 0 when the call began. The rows must be of one length.
void spread_zeroes(Matrix& matrix);

}  // namespace life
