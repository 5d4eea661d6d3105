#pragma once

#include <set>

#include "life/area.hpp"
#include "life/cell.hpp"
#include "life/error.hpp"

namespace invariants {

using life::Error;
using life::Position;
using life::Size;

/// Invariants: each side is at least 1, and every live cell is on the board.
/// A method that throws leaves the board as it was.
class BoundedBoard {
public:
    /// Starts with no live cells. Throws Error if a side is less than 1.
    explicit BoundedBoard(Size size);

    Size size() const;
    bool contains(Position position) const;
    const std::set<Position>& live_cells() const;

    /// Makes a dead cell live, or a live cell dead. Throws Error if the position is off the board.
    void toggle(Position position);

    /// Keeps the live cells that still fit, and forgets the rest. Throws Error if a side is less than 1.
    void resize(Size size);

private:
    Size size_;
    std::set<Position> live_;
};

}  // namespace invariants
