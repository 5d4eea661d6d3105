#pragma once

#include <istream>
#include <map>
#include <ostream>
#include <set>
#include <utility>

using Cell = std::pair<int, int>;
using Cells = std::set<Cell>;

/// Each live cell votes for its block of nine, itself included.
inline Cells next(const Cells& live) {
    std::map<Cell, int> votes;
    for (const auto& [row, column] : live) {
        for (int place = 0; place < 9; ++place) {
            ++votes[{row + (place / 3) - 1, column + (place % 3) - 1}];
        }
    }
    Cells result;
    for (const auto& [cell, count] : votes) {
        if (count == 3 || (count == 4 && live.contains(cell))) {
            result.insert(cell);
        }
    }
    return result;
}

int play(std::istream& in, std::ostream& out);
