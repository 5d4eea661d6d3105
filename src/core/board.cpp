#include "life/board.hpp"

#include <algorithm>

#include "life/error.hpp"

namespace life {

Board::Board(std::unique_ptr<Rule> rule, std::unique_ptr<Edges> edges, std::unique_ptr<CellStore> store)
    : rule_(std::move(rule)), edges_(std::move(edges)), store_(std::move(store)) {
    if (!edges_->area() && rule_->next_state(State::dead, 0) == State::alive) {
        throw Error("a B0 rule would fill an infinite board in one generation: give the board a size");
    }
}

void Board::place(const std::vector<Cell>& cells) {
    for (const Cell& cell : cells) {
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
    for (; finished < generations && keep_going(); ++finished) {
        std::vector<Position> candidates;
        if (rule_->next_state(State::dead, 0) == State::alive) {
            const Size size = edges_->area()->size();
            for (std::int64_t index = 0; index < size.width * size.height; ++index) {
                candidates.push_back({index % size.width, index / size.width});
            }
        }
        for (const Cell& cell : store_->cells()) {
            for (const Position neighbour : cell.position.neighbours()) {
                if (const auto located = edges_->locate(neighbour)) {
                    candidates.push_back(*located);
                }
            }
        }
        for (const Position candidate : candidates) {
            if (!store_->find(candidate)) {
                store_->put({candidate, State::dead});
            }
        }
        std::vector<Cell> changes;
        for (const Cell& cell : store_->cells()) {
            if (!keep_going()) {
                return finished;
            }
            int count = 0;
            for (const Position neighbour : cell.position.neighbours()) {
                const auto located = edges_->locate(neighbour);
                count += located && store_->find(*located).value_or(Cell{}).is_alive() ? 1 : 0;
            }
            changes.push_back({cell.position, rule_->next_state(cell.state, count)});
        }
        place(changes);
        store_->remove_dead();
    }
    return finished;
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
