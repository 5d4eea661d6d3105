#include "engines/strip.hpp"

#include <algorithm>

namespace life {

Strips strips_of(const std::vector<Position>& cells) {
    Strips strips;
    for (const Position cell : cells) {
        add_to_strips(strips, cell);
    }
    return strips;
}

std::vector<Position> positions_in(Strips strips) {
    std::ranges::sort(strips, {},
                      [](const Strip& strip) { return std::pair(strip.start.y, first_of(strip).x); });
    std::vector<Position> cells;
    for (Strip strip : strips) {
        for (; strip.cells != 0; strip.cells &= strip.cells - 1) {
            cells.push_back(first_of(strip));
        }
    }
    return cells;
}

}  // namespace life
