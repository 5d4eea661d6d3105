#include "life/area.hpp"

#include <algorithm>
#include <limits>
#include <ostream>

namespace life {
namespace {

std::int64_t length_between(std::int64_t first, std::int64_t last) {
    // Unsigned, because last - first may not fit in a signed number.
    const auto distance = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
    const std::uint64_t longest = std::numeric_limits<std::int64_t>::max();
    return static_cast<std::int64_t>(std::min(distance, longest - 1) + 1);
}

}  // namespace

Area Area::of(Size size) {
    return {{0, 0}, {size.width - 1, size.height - 1}};
}

bool Area::is_empty() const {
    return bottom_right.x < top_left.x || bottom_right.y < top_left.y;
}

bool Area::contains(Position position) const {
    return top_left.x <= position.x && position.x <= bottom_right.x &&  //
           top_left.y <= position.y && position.y <= bottom_right.y;
}

Size Area::size() const {
    if (is_empty()) {
        return {0, 0};
    }
    return {length_between(top_left.x, bottom_right.x), length_between(top_left.y, bottom_right.y)};
}

Area Area::including(Position position) const {
    if (is_empty()) {
        return {position, position};
    }
    return {{std::min(top_left.x, position.x), std::min(top_left.y, position.y)},
            {std::max(bottom_right.x, position.x), std::max(bottom_right.y, position.y)}};
}

std::string to_string(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

std::ostream& operator<<(std::ostream& out, const Area& area) {
    return out << area.top_left << " to " << area.bottom_right;
}

}  // namespace life
