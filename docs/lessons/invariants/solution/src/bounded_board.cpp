#include "invariants/bounded_board.hpp"

namespace invariants {
namespace {

Size checked(Size size) {
    if (size.width < 1 || size.height < 1) {
        throw Error("each side of a board must be at least 1");
    }
    return size;
}

}  // namespace

BoundedBoard::BoundedBoard(Size size) : size_(checked(size)) {}

Size BoundedBoard::size() const {
    return size_;
}

bool BoundedBoard::contains(Position position) const {
    return life::Area::of(size_).contains(position);
}

const std::set<Position>& BoundedBoard::live_cells() const {
    return live_;
}

void BoundedBoard::toggle(Position position) {
    if (!contains(position)) {
        throw Error("that cell is off the board");
    }
    if (live_.contains(position)) {
        live_.erase(position);
    } else {
        live_.insert(position);
    }
}

void BoundedBoard::resize(Size size) {
    size_ = checked(size);
    std::erase_if(live_, [this](Position position) { return !contains(position); });
}

}  // namespace invariants
