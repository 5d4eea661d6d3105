#pragma once

#include <compare>
#include <set>

struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
};

/// The live cells of a board that has no edges.
using Cells = std::set<Cell>;

/// Applies Conway's rules once.
Cells next_generation(const Cells& live);
