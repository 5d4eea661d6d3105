#pragma once

#include <optional>
#include <vector>

#include "life/error.hpp"
#include "life/universe.hpp"

// What every engine that goes one generation at a time would otherwise repeat.

namespace life {

/// The first half of Universe::place.
inline void check_on_board(const std::optional<Area>& board, const std::vector<Cell>& cells) {
    for (const Cell& cell : cells) {
        if (board && !board->contains(cell.position)) {
            throw Error(to_string(cell.position) + " is off the board");
        }
    }
}

/// All of Universe::advance, given a step that returns false if it was stopped.
template <class Step>
std::uint64_t run_steps(std::uint64_t generations, const KeepGoing& keep_going, Step step) {
    std::uint64_t finished = 0;
    while (finished < generations && keep_going() && step()) {
        ++finished;
    }
    return finished;
}

}  // namespace life
