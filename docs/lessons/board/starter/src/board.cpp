#include "life/board.hpp"

#include <algorithm>

#include "life/error.hpp"

namespace life {

void Board::next_generation() {
    // Write a failing test first.
}

int Board::live_neighbours(Position position) const {
    return 0;
}

// Everything below is given.

Board::Board(std::unique_ptr<Rule> rule, std::unique_ptr<Edges> edges, std::unique_ptr<CellStore> store)
    : rule_(std::move(rule)), edges_(std::move(edges)), store_(std::move(store)) {
    if (!edges_->area() && gives_birth_from_nothing()) {
        throw Error("a B0 rule would fill an infinite board in one generation: give the board a size");
    }
}

void Board::place(const std::vector<Cell>& cells) {
    for (const Cell& cell : cells) {
        // A position that is on the board stands for itself.
        if (edges_->locate(cell.position) != cell.position) {
            throw Error(to_string(cell.position) + " is off the board");
        }
    }
    for (const Cell& cell : cells) {
        store_->put(cell);
    }
}

std::uint64_t Board::advance(std::uint64_t generations, const KeepGoing& keep_going) {
    std::uint64_t finished = 0;
    while (finished < generations && keep_going() && step(keep_going)) {
        ++finished;
    }
    return finished;
}

bool Board::step(const KeepGoing& keep_going) {
    if (gives_birth_from_nothing() && !add_every_position(keep_going)) {
        return false;
    }
    next_generation();
    return true;
}

bool Board::add_every_position(const KeepGoing& keep_going) {
    const Area area = edges_->area().value();
    for (std::int64_t y = area.top_left.y; y <= area.bottom_right.y; ++y) {
        for (std::int64_t x = area.top_left.x; x <= area.bottom_right.x; ++x) {
            if (!keep_going()) {
                return false;
            }
            if (!store_->find({x, y})) {
                store_->put({{x, y}, State::dead});
            }
        }
    }
    return true;
}

bool Board::gives_birth_from_nothing() const {
    return rule_->next_state(State::dead, 0) == State::alive;
}

std::uint64_t Board::population() const {
    return static_cast<std::uint64_t>(std::ranges::count_if(store_->cells(), &Cell::is_alive));
}

Area Board::bounds() const {
    Area area;
    for (const Cell& cell : store_->cells()) {
        if (cell.is_alive()) {
            area = area.including(cell.position);
        }
    }
    return area;
}

std::vector<Position> Board::cells_in(const Area& window) const {
    std::vector<Position> live;
    for (const Cell& cell : store_->cells()) {
        if (cell.is_alive() && window.contains(cell.position)) {
            live.push_back(cell.position);
        }
    }
    std::ranges::sort(live);
    return live;
}

}  // namespace life
