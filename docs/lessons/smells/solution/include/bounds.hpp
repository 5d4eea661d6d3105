#pragma once

#include <algorithm>

#include "position.hpp"

/// A rectangle of at least one cell. The rows and columns on its four sides are part of it.
class Bounds {
public:
    explicit Bounds(Position cell) : top_left_(cell), bottom_right_(cell) {}

    /// Grows just enough to hold the cell.
    void include(Position cell) {
        top_left_ = {std::min(top(), cell.row), std::min(left(), cell.column)};
        bottom_right_ = {std::max(bottom(), cell.row), std::max(right(), cell.column)};
    }

    int top() const { return top_left_.row; }
    int left() const { return top_left_.column; }
    int bottom() const { return bottom_right_.row; }
    int right() const { return bottom_right_.column; }
    int area() const { return (bottom() - top() + 1) * (right() - left() + 1); }

private:
    Position top_left_;
    Position bottom_right_;
};
