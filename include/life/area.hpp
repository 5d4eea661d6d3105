#pragma once

#include <cstdint>
#include <string>

#include "life/cell.hpp"

namespace life {

struct Size {
    std::int64_t width = 0;
    std::int64_t height = 0;

    bool operator==(const Size&) const = default;
};

/// A rectangle of positions. Both corners are inside it, so that it can reach the largest coordinate.
/// It starts empty.
struct Area {
    Position top_left{0, 0};
    Position bottom_right{-1, -1};

    /// The area of that size whose top-left is (0, 0).
    static Area of(Size size);

    bool operator==(const Area&) const = default;
    bool is_empty() const;
    bool contains(Position position) const;
    /// A side too long for 64 bits is given as the longest that fits.
    Size size() const;
    /// The smallest area that holds both this one and the position.
    Area including(Position position) const;
};

/// "20x10".
std::string to_string(Size size);

std::ostream& operator<<(std::ostream& out, const Area& area);

/// A template, so that it gives way to an operator<< of your own.
template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Size& size) {
    return out << to_string(size);
}

}  // namespace life
