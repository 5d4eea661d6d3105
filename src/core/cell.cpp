#include "life/cell.hpp"

#include <limits>
#include <ostream>
#include <tuple>

#include "life/error.hpp"

namespace life {
namespace {

bool ends_the_range(std::int64_t coordinate) {
    using Limits = std::numeric_limits<std::int64_t>;
    return coordinate == Limits::min() || coordinate == Limits::max();
}

}  // namespace

std::strong_ordering Position::operator<=>(const Position& other) const {
    return std::tie(y, x) <=> std::tie(other.y, other.x);
}

std::array<Position, 8> Position::neighbours() const {
    if (ends_the_range(x) || ends_the_range(y)) {
        throw Error("the pattern reaches the end of the 64-bit coordinate range at " + to_string(*this));
    }
    // clang-format off
    return {{{x - 1, y - 1}, {x, y - 1}, {x + 1, y - 1},
             {x - 1, y},                 {x + 1, y},
             {x - 1, y + 1}, {x, y + 1}, {x + 1, y + 1}}};
    // clang-format on
}

bool Cell::is_alive() const {
    return state == State::alive;
}

std::string to_string(Position position) {
    return "(" + std::to_string(position.x) + ", " + std::to_string(position.y) + ")";
}

std::ostream& operator<<(std::ostream& out, Position position) {
    return out << to_string(position);
}

std::ostream& operator<<(std::ostream& out, State state) {
    return out << (state == State::alive ? "alive" : "dead");
}

std::ostream& operator<<(std::ostream& out, const Cell& cell) {
    return out << cell.state << " at " << cell.position;
}

}  // namespace life
