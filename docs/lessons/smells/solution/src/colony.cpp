#include "colony.hpp"

// A cell needs live neighbours to survive or to be born, so only the neighbours of live cells are tried.
void Colony::step() {
    std::set<Position> next;
    for (const Position cell : cells_) {
        for (const Position neighbour : cell.neighbours()) {
            if (will_be_alive(neighbour)) {
                next.insert(neighbour);
            }
        }
    }
    cells_ = next;
    ++generation_;
}

Bounds Colony::bounds() const {
    Bounds box(*cells_.begin());
    for (const Position cell : cells_) {
        box.include(cell);
    }
    return box;
}

int Colony::live_neighbours(Position cell) const {
    int count = 0;
    for (const Position neighbour : cell.neighbours()) {
        if (is_alive(neighbour)) {
            ++count;
        }
    }
    return count;
}

bool Colony::will_be_alive(Position cell) const {
    const int count = live_neighbours(cell);
    return count == 3 || (count == 2 && is_alive(cell));
}
