#pragma once

#include <cstdint>

namespace polymorphism {

/// One direction of a board, across or down. Its coordinates go from 0 to length - 1.
struct Axis {
    std::int64_t length = 1;

    bool contains(std::int64_t coordinate) const { return coordinate >= 0 && coordinate < length; }
};

}  // namespace polymorphism
