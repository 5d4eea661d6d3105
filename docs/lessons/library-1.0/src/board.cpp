#include "life/board.hpp"

#include <algorithm>

#include "life/error.hpp"

namespace life {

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
    // 1. Put every cell that could be born in the store, as a dead cell.
    const bool added_all =
        gives_birth_from_nothing() ? add_every_position(keep_going) : add_dead_neighbours(keep_going);
    if (!added_all) {
        return false;
    }
    // 2. Ask the rule about each cell. Change nothing yet: the cells after it must see this generation.
    std::vector<Cell> changes;
    for (const Cell& cell : store_->cells()) {
        if (!keep_going()) {
            return false;
        }
        const State next = rule_->next_state(cell.state, live_neighbours(cell.position));
        if (next != cell.state) {
            changes.push_back({cell.position, next});
        }
    }
    // 3. Make all the changes, and forget the dead.
    for (const Cell& change : changes) {
        store_->put(change);
    }
    store_->remove_dead();
    return true;
}

bool Board::add_dead_neighbours(const KeepGoing& keep_going) {
    store_->remove_dead();  // place(), or a step that was stopped, may have left some.
    for (const Cell& cell : store_->cells()) {
        if (!keep_going()) {
            return false;
        }
        for (const Position neighbour : cell.position.neighbours()) {
            if (const auto on_board = edges_->locate(neighbour)) {
                add_if_missing(*on_board);
            }
        }
    }
    return true;
}

bool Board::add_every_position(const KeepGoing& keep_going) {
    const Area area = edges_->area().value();
    for (std::int64_t y = area.top_left.y; y <= area.bottom_right.y; ++y) {
        for (std::int64_t x = area.top_left.x; x <= area.bottom_right.x; ++x) {
            if (!keep_going()) {
                return false;
            }
            add_if_missing({x, y});
        }
    }
    return true;
}

void Board::add_if_missing(Position position) {
    if (!store_->find(position)) {
        store_->put({position, State::dead});
    }
}

int Board::live_neighbours(Position position) const {
    int count = 0;
    for (const Position neighbour : position.neighbours()) {
        const auto on_board = edges_->locate(neighbour);
        const auto cell = on_board ? store_->find(*on_board) : std::nullopt;
        if (cell && cell->is_alive()) {
            ++count;
        }
    }
    return count;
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
