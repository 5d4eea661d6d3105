#pragma once

#include <string>
#include <vector>

#include "life/cell.hpp"
#include "polymorphism/edge_rule.hpp"

namespace polymorphism {

using life::Position;

/// One string for each row, with 'O' for a live cell and '.' for a dead one.
using Rows = std::vector<std::string>;

/// A board with one rule for its left and right edges, and one for its top and bottom.
/// It borrows both rules, which must outlive it.
class World {
public:
    /// There must be at least one cell, and the rows must all have the same length.
    World(Rows rows, const EdgeRule& across, const EdgeRule& down);

    /// The position may be off the board, at any distance.
    bool is_alive(Position position) const;
    /// Advances by one generation.
    void step();
    /// The rows, inside a frame that shows the kinds of edges.
    Rows picture() const;
    /// For example, "wrap across, dead down".
    std::string caption() const;

private:
    bool will_live(Position position) const;

    Rows rows_;
    const EdgeRule& across_;
    const EdgeRule& down_;
};

}  // namespace polymorphism
