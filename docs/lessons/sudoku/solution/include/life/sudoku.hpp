#pragma once

#include <string>
#include <vector>

namespace life {

/// Nine rows of nine characters, so a cell is puzzle[row][column]. Each is '1' to '9', or '.' for a blank.
using Puzzle = std::vector<std::string>;

/// Whether no digit is repeated in any row, column or box. The puzzle need not be solvable.
bool is_valid(const Puzzle& puzzle);

}  // namespace life
