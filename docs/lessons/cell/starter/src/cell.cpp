#include "life/cell.hpp"

#include <limits>
#include <ostream>

#include "life/error.hpp"

namespace life {

std::string to_string(Position position) {
    return "(" + std::to_string(position.x) + ", " + std::to_string(position.y) + ")";
}

// You write the functions below, which are in the order of the steps. Write a failing test first.

bool Cell::is_alive() const {
    return false;
}

std::ostream& operator<<(std::ostream& out, Position position) {
    return out << "?";
}

std::ostream& operator<<(std::ostream& out, State state) {
    return out << "?";
}

std::ostream& operator<<(std::ostream& out, const Cell& cell) {
    return out << "?";
}

std::array<Position, 8> Position::neighbours() const {
    return {};
}

std::strong_ordering Position::operator<=>(const Position& other) const {
    return std::strong_ordering::equal;
}

}  // namespace life
