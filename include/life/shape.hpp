#pragma once

#include "life/area.hpp"

namespace life {

enum class EdgeKind { infinite, dead, wrap };

/// What kind of board it is. A finite one has a size, and its top-left at (0, 0).
struct Shape {
    EdgeKind edges = EdgeKind::infinite;
    Size size{};

    bool operator==(const Shape&) const = default;
    bool is_finite() const { return edges != EdgeKind::infinite; }
};

// A shape prints as "wrapped 20x10". These are templates, so that they give way to an operator<< of your own.

template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, EdgeKind edges) {
    if (edges == EdgeKind::infinite) {
        return out << "infinite";
    }
    return out << (edges == EdgeKind::dead ? "dead" : "wrapped");
}

template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Shape& shape) {
    return out << shape.edges << " " << shape.size;
}

}  // namespace life
