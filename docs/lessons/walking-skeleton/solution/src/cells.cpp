#include "cells.hpp"

#include <map>

Cells next_generation(const Cells& live) {
    std::map<Cell, int> live_in_block;  // A block is a cell together with its eight neighbours.
    for (const Cell& cell : live) {
        for (const int x : {cell.x - 1, cell.x, cell.x + 1}) {
            for (const int y : {cell.y - 1, cell.y, cell.y + 1}) {
                ++live_in_block[{x, y}];
            }
        }
    }
    Cells next;
    for (const auto& [cell, count] : live_in_block) {
        if (count == 3 || (count == 4 && live.contains(cell))) {
            next.insert(cell);
        }
    }
    return next;
}
