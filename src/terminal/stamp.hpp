#pragma once

#include "life/formats.hpp"

namespace life::terminal {

/// A small pattern in the player's hand.
class Stamp {
public:
    explicit Stamp(const Pattern& pattern);

    /// A quarter turn clockwise.
    void turn();
    /// Swaps left and right.
    void mirror();
    /// Its cells when its middle is held there.
    std::vector<Position> at(Position middle) const;

private:
    std::vector<Position> offsets_;
};

}  // namespace life::terminal
