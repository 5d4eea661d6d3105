#pragma once

#include <set>

#include "bounds.hpp"
#include "position.hpp"

/// Live cells that follow Conway's rules on a board with no edges.
class Colony {
public:
    void add(Position cell) { cells_.insert(cell); }
    void step();

    bool is_alive(Position cell) const { return cells_.contains(cell); }
    int population() const { return static_cast<int>(cells_.size()); }
    int generation() const { return generation_; }

    /// The smallest rectangle that holds every live cell. There must be at least one.
    Bounds bounds() const;

private:
    int live_neighbours(Position cell) const;
    bool will_be_alive(Position cell) const;

    std::set<Position> cells_;
    int generation_ = 0;
};
