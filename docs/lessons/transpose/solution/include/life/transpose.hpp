#pragma once

#include <vector>

namespace life {

using Matrix = std::vector<std::vector<int>>;  // matrix[row][column]

/// Turns the rows into columns. Throws std::invalid_argument, and changes nothing, unless the matrix is
/// square.
void transpose(Matrix& matrix);

}  // namespace life
