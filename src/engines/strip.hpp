#pragma once

#include <bit>
#include <functional>
#include <vector>

#include "engines/bits/lanes.hpp"
#include "life/area.hpp"

namespace life {

/// Up to 64 cells of one row. Bit i stands for the cell i to the right of `start`, whose x is a multiple
/// of 64.
struct Strip {
    Position start;
    Word cells;
};

using Strips = std::vector<Strip>;
using StripSink = std::function<void(const Strip&)>;

/// Adds the cells from `first` to the right, as far as the end of their strip. Returns how many that is.
inline std::int64_t add_to_strips(Strips& strips, Position first, std::int64_t length = 1) {
    const Position start{first.x & ~std::int64_t{63}, first.y};
    const std::int64_t count = std::min(length, 64 - (first.x & 63));
    if (strips.empty() || strips.back().start.x != start.x || strips.back().start.y != start.y) {
        strips.push_back({start, 0});
    }
    strips.back().cells |= ~Word{0} >> (64 - count) << (first.x & 63);
    return count;
}

/// Gives the sink the strip's cells that are in the window, if any are.
inline void send_clipped(const Area& window, Strip strip, const StripSink& sink) {
    const auto [x, y] = strip.start;
    if (y < window.top_left.y || y > window.bottom_right.y || x > window.bottom_right.x ||
        x + 63 < window.top_left.x) {
        return;
    }
    strip.cells &= window.top_left.x > x ? ~Word{0} << (window.top_left.x - x) : ~Word{0};
    strip.cells &= window.bottom_right.x < x + 63 ? ~Word{0} >> (x + 63 - window.bottom_right.x) : ~Word{0};
    if (strip.cells != 0) {
        sink(strip);
    }
}

// The strip must have a cell.
inline Position first_of(const Strip& strip) {
    return {strip.start.x + std::countr_zero(strip.cells), strip.start.y};
}
inline Position last_of(const Strip& strip) {
    return {strip.start.x + (63 - std::countl_zero(strip.cells)), strip.start.y};
}

Strips strips_of(const std::vector<Position>& cells);
/// In reading order. No cell may be in two strips.
std::vector<Position> positions_in(Strips strips);

constexpr Area whole_plane{{INT64_MIN, INT64_MIN}, {INT64_MAX, INT64_MAX}};

}  // namespace life
