#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "life/universe.hpp"

// A picture is rows of '.' and 'O', with any white space between the rows.

namespace life {

inline const std::string glider = ".O. ..O OOO";

/// The live cells of a picture whose first character is at top_left.
std::vector<Cell> cells_of(const std::string& picture, Position top_left = {});

/// Matches a universe whose live cells are exactly these. A failure draws expected beside actual.
testing::Matcher<const Universe&> HasCells(const std::vector<Position>& live);
testing::Matcher<const Universe&> LooksLike(const std::string& picture, Position top_left = {});

std::vector<Position> live_cells(const Universe& universe);

std::ostream& operator<<(std::ostream& out, const Universe& universe);

}  // namespace life
