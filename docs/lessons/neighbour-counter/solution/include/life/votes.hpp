#pragma once

#include <map>
#include <vector>

#include "life/cell.hpp"

namespace life {

/// The live cells of an infinite board, in any order. One that is listed twice is still one cell.
using Cells = std::vector<Position>;
using Votes = std::map<Position, int>;

/// How many live neighbours each position has. A position with none may be left out, or listed with 0.
Votes count_votes(const Cells& live);

/// The cells that are alive one generation later, each once, in no promised order.
Cells next_generation(const Cells& live);

}  // namespace life
