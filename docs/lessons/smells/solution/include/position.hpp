#pragma once

#include <compare>
#include <vector>

/// Rows count downwards, and columns count to the right.
struct Position {
    int row = 0;
    int column = 0;

    /// The eight positions around this one.
    std::vector<Position> neighbours() const {
        return {{row - 1, column - 1}, {row - 1, column},     {row - 1, column + 1}, {row, column - 1},
                {row, column + 1},     {row + 1, column - 1}, {row + 1, column},     {row + 1, column + 1}};
    }

    auto operator<=>(const Position&) const = default;
};
