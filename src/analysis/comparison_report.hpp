#pragma once

#include "analysis/comparison.hpp"

namespace life {

std::string comparison_as_table(const std::vector<Series>& all);

/// Time against live cells on log-log axes, with a panel for each kind of board.
std::string comparison_as_svg(const std::vector<Series>& all);

}  // namespace life
