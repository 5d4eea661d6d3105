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

}  // namespace life
