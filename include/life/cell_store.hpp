#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "life/cell.hpp"

namespace life {

/// Keeps cells, live and dead, with at most one at each position. It knows nothing of the rules.
class CellStore {
public:
    virtual ~CellStore() = default;

    /// Adds the cell, or replaces the one at its position.
    virtual void put(const Cell& cell) = 0;

    virtual std::optional<Cell> find(Position position) const = 0;

    /// Forgets every dead cell.
    virtual void remove_dead() = 0;

    /// Every cell, in no promised order. It is a copy, so the store may change while you loop over it.
    virtual std::vector<Cell> cells() const = 0;

    /// How many cells there are, live and dead.
    virtual std::size_t size() const = 0;
};

}  // namespace life
