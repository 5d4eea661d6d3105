#include "life/cell.hpp"
namespace life {
std::strong_ordering Position::operator<=>(const Position&) const {
    return std::strong_ordering::equal;
}
std::array<Position, 8> Position::neighbours() const {
    return {};
}
bool Cell::is_alive() const {
    return false;
}
std::ostream& operator<<(std::ostream& out, Position) {
    return out;
}
std::ostream& operator<<(std::ostream& out, const Cell&) {
    return out;
}
}  // namespace life
