#include "life/step.hpp"

namespace life {
namespace {

int live_neighbours(const Cells& live, Position cell) {
    int count = 0;
    for (const Position neighbour : cell.neighbours()) {
        count += live.contains(neighbour) ? 1 : 0;
    }
    return count;
}

/// The cells that may be alive in the next generation.
Cells candidates(const Cells& live) {
    Cells found = live;
    for (const Position cell : live) {
        for (const Position neighbour : cell.neighbours()) {
            found.insert(neighbour);
        }
    }
    return found;
}

bool will_live(const Cells& live, Position cell) {
    const int count = live_neighbours(live, cell);
    return count == 3 || (count == 2 && live.contains(cell));
}

}  // namespace

Cells step(const Cells& live) {
    if (live.size() < 3) {
        return {};  // Too few for any cell to survive or be born.
    }
    Cells next;
    for (const Position cell : candidates(live)) {
        if (will_live(live, cell)) {
            next.insert(cell);
        }
    }
    return next;
}

}  // namespace life
