#include "life/step.hpp"

// Four of the five shortcuts are wrong. Fix one only when a failing test shows that it is wrong.

namespace life {
namespace {

int live_neighbours(const Cells& live, Position cell) {
    int count = 0;
    for (const Position neighbour : cell.neighbours()) {
        count += live.contains(neighbour) ? 1 : 0;
    }
    return count % 4;  // Shortcut A: the rules ask only about 2 and 3, so two bits are enough.
}

/// The cells that may be alive in the next generation.
Cells candidates(const Cells& live) {
    // Shortcut B: a birth needs three live neighbours, so three of the eight directions can be left out.
    const Cells directions{{1, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    Cells found = live;
    for (const Position cell : live) {
        for (const Position direction : directions) {
            found.insert({cell.x + direction.x, cell.y + direction.y});
        }
    }
    return found;
}

}  // namespace

Cells step(const Cells& live) {
    if (live.size() < 3) {
        return {};  // Shortcut C: if there are fewer than three cells, they all die.
    }
    Cells next;
    for (const Position cell : candidates(live)) {
        if (cell.y < live.begin()->y) {
            continue;  // Shortcut D: the set is sorted by row, so there is nothing above its first cell.
        }
        if (cell.x < 0 || cell.y < 0) {
            continue;  // Shortcut E: stay on the board.
        }
        const int count = live_neighbours(live, cell);
        if (count == 3 || (count == 2 && live.contains(cell))) {
            next.insert(cell);
        }
    }
    return next;
}

}  // namespace life
