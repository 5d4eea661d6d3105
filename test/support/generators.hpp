#pragma once

#include <vector>

#include "life/area.hpp"
#include "life/rule.hpp"

// Random values for use inside a RapidCheck property, which shrinks them when it fails.

namespace life {

/// From 1x1 to 8x8.
Size any_size();

/// Live positions on a board of that size, in reading order.
std::vector<Position> any_soup(Size size);

/// Without B0, it runs on every board.
BirthSurvivalRule any_rule(bool has_b0 = false);

}  // namespace life
