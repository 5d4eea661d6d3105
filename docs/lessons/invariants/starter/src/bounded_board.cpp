#include "invariants/bounded_board.hpp"

namespace invariants {

BoundedBoard::BoundedBoard(Size size) : bounds(size) {}

Size BoundedBoard::size() const {
    return bounds;
}

bool BoundedBoard::contains(Position position) const {
    return life::Area::of(bounds).contains(position);
}

const std::set<Position>& BoundedBoard::live_cells() const {
    return live;
}

std::set<Position>& BoundedBoard::live_cells() {
    return live;
}

void BoundedBoard::toggle(Position position) {
    // Write a failing test first.
}

void BoundedBoard::resize(Size size) {}

}  // namespace invariants
