#include "engines/fast_universe.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <fmt/format.h>

#include "engines/hashlife/tree_editing.hpp"
#include "engines/universe_parts.hpp"

namespace life {

void FastUniverse::plant(const TreePtr& tree) {
    Strips batch;
    tree->for_each_strip(whole_plane, [&](const Strip& strip) {
        batch.push_back(strip);
        if (batch.size() == 1024) {
            paint(std::exchange(batch, {}), State::alive);
        }
    });
    paint(batch, State::alive);
}

TreePtr FastUniverse::tree() const {
    Strips strips;
    for_each_strip(whole_plane, [&](const Strip& strip) { strips.push_back(strip); });
    return painted(Quadtree(), strips, State::alive);
}

Wide FastUniverse::exact_population() const {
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
            paint(std::exchange(strips, {}), cells[index].state);
        }
    }
}

std::uint64_t FastUniverse::population() const {
    const Wide count = exact_population();
    if (count > UINT64_MAX) {
        throw Error(fmt::format("a population of {} does not fit in 64 bits", count));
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

TreePtr tree_of(const Universe& universe) {
    const auto* fast = dynamic_cast<const FastUniverse*>(&universe);
    return fast != nullptr
               ? fast->tree()
               : painted(Quadtree(), strips_of(universe.cells_in(universe.bounds())), State::alive);
}

Wide exact_population_of(const Universe& universe) {
    const auto* fast = dynamic_cast<const FastUniverse*>(&universe);
    return fast != nullptr ? fast->exact_population() : universe.population();
}

bool advance_and_report(Universe& universe, std::uint64_t generations,
                        const std::function<bool(std::uint64_t)>& keep_going) {
    if (const auto* fast = dynamic_cast<const FastUniverse*>(&universe)) {
        const std::uint64_t start = fast->generations_run();
        return universe.advance(generations, [&] { return keep_going(fast->generations_run() - start); }) ==
               generations;
    }
    const auto cells = [&] { return universe.cells_in(universe.bounds()); };
    unsigned questions =
        0;  // These engines ask for every cell, which is more often than is worth passing on.
    for (std::uint64_t done = 0; done < generations; ++done) {
        // A board that stands still always will. Looking only at powers of two costs next to nothing.
        const bool is_time_to_look = done >= 64 && std::has_single_bit(done);
        const std::vector<Position> before = is_time_to_look ? cells() : std::vector<Position>();
        if (universe.advance(1, [&] { return questions++ % 16 != 0 || keep_going(done); }) == 0) {
            return false;
        }
        if (is_time_to_look && cells() == before) {
            break;
        }
    }
    return true;
}

void check_can_list(Wide cells) {
    constexpr std::uint64_t most = 100'000'000;
    if (cells > most) {
        throw Error(
            fmt::format("over {} live cells are too many to list: use the format mc, stats or png", most));
    }
}

void refuse_to_leave_the_plane() {
    throw Error("the pattern has reached the end of the 64-bit coordinate range");
}

void refuse_to_outgrow(std::uint64_t memory_mib) {
    throw OutOfRoom(fmt::format(
        "the pattern has outgrown the {} MiB that this engine may use: raise --memory", memory_mib));
}

}  // namespace life
