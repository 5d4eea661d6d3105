#include "engines/plain/counter_engine.hpp"

#include <algorithm>

#include "engines/plain/universe_helpers.hpp"

namespace life {

bool CounterEngine::step(const KeepGoing& keep_going) {
    Counts counts(4 * live_.size());
    for (const Position cell : live_) {
        if (!keep_going()) {
            return false;
        }
        counts.try_emplace(cell, 0);  // Under S0 a cell that nobody votes for survives.
        for (const Position neighbour : cell.neighbours()) {
            if (const auto on_board = edges_->locate(neighbour)) {
                ++counts[*on_board];
            }
        }
        budget_.check_room_for(counts.size());
        notify({StepEvent::Kind::voted, cell}, counts);
    }
    Positions next(live_.size());
    for (const auto& [cell, neighbours] : counts) {
        if (!keep_going()) {
            return false;
        }
        const bool is_alive = live_.contains(cell);
        const bool lives = rule_.lives(is_alive, neighbours);
        if (lives) {
            next.insert(cell);
        }
        notify({StepEvent::Kind::decided, cell, is_alive, neighbours, lives}, counts);
    }
    live_ = std::move(next);
    notify({StepEvent::Kind::applied}, {});
    return true;
}

CounterEngine::CounterEngine(const Rule& rule, const Shape& shape, CellBudget budget, StepObserver observer)
    : rule_(rule), edges_(make_edges(shape)), budget_(budget), observer_(std::move(observer)) {}

void CounterEngine::place(const std::vector<Cell>& cells) {
    check_on_board(edges_->area(), cells);
    for (const Cell& cell : cells) {
        if (cell.is_alive()) {
            live_.insert(cell.position);
        } else {
            live_.erase(cell.position);
        }
    }
    budget_.check_room_for(live_.size());
}

std::uint64_t CounterEngine::advance(std::uint64_t generations, const KeepGoing& keep_going) {
    return run_steps(generations, keep_going, [&] { return step(keep_going); });
}

Area CounterEngine::bounds() const {
    Area area;
    for (const Position cell : live_) {
        area = area.including(cell);
    }
    return area;
}

std::vector<Position> CounterEngine::cells_in(const Area& window) const {
    std::vector<Position> cells;
    std::ranges::copy_if(live_, std::back_inserter(cells),
                         [&](Position cell) { return window.contains(cell); });
    std::ranges::sort(cells);
    return cells;
}

void CounterEngine::notify(const StepEvent& event, const Counts& counts) const {
    if (observer_) {
        observer_(event, {[this](Position at) { return live_.contains(at) ? 1 : 0; },
                          [&](Position at) {
                              return counts.contains(at) ? std::optional(counts.at(at)) : std::nullopt;
                          }});
    }
}

}  // namespace life
