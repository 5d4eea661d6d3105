#include "engines/fast_universe.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engines/limits.hpp"
#include "engines/plain/universe_helpers.hpp"
#include "engines/tree_builder.hpp"
#include "text/formatted.hpp"

namespace life {

void FastUniverse::place_tree(const TreePtr& tree) {
    Strips batch;
    tree->for_each_strip(whole_plane, [&](const Strip& strip) {
        batch.push_back(strip);
        if (batch.size() == 1024) {
            set_cells(std::exchange(batch, {}), State::alive);
        }
    });
    set_cells(batch, State::alive);
}

TreePtr FastUniverse::tree() const {
    Strips strips;
    for_each_strip(whole_plane, [&](const Strip& strip) { strips.push_back(strip); });
    return with_cells_set(Quadtree(), strips, State::alive);
}

Int128 FastUniverse::exact_population() const {
    std::uint64_t count = 0;
    for_each_strip(whole_plane,
                   [&](const Strip& strip) { count += static_cast<unsigned>(std::popcount(strip.cells)); });
    return count;
}

void FastUniverse::place(const std::vector<Cell>& cells) {
    life::check_on_board(board_, cells);
    Strips strips;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        add_to_strips(strips, cells[index].position);
        if (index + 1 == cells.size() || cells[index + 1].state != cells[index].state) {
            set_cells(std::exchange(strips, {}), cells[index].state);
        }
    }
}

std::uint64_t FastUniverse::population() const {
    const Int128 count = exact_population();
    if (count > UINT64_MAX) {
        throw Error(formatted("a population of {} does not fit in 64 bits", count));
    }
    return static_cast<std::uint64_t>(count);
}

Area FastUniverse::bounds() const {
    Area area;
    for_each_strip(whole_plane, [&](const Strip& strip) {
        area = area.including(first_of(strip)).including(last_of(strip));
    });
    return area;
}

std::vector<Position> FastUniverse::cells_in(const Area& window) const {
    Strips strips;
    std::uint64_t count = 0;
    for_each_strip(window, [&](const Strip& strip) {
        count += static_cast<unsigned>(std::popcount(strip.cells));
        check_can_list(count);
        strips.push_back(strip);
    });
    return positions_in(std::move(strips));
}

void FastUniverse::check_on_board(const Strips& strips) const {
    for (const Strip& strip : strips) {
        if (board_ && strip.cells != 0 &&
            !(board_->contains(first_of(strip)) && board_->contains(last_of(strip)))) {
            life::check_on_board(board_, {{first_of(strip)}, {last_of(strip)}});
        }
    }
}

}  // namespace life
