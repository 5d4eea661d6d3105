#include "engines/plain/array_engine.hpp"

#include <algorithm>

#include "engines/plain/universe_helpers.hpp"

namespace life {

ArrayEngine::ArrayEngine(const Rule& rule, const Shape& shape, StepObserver observer)
    : rule_(rule), grid_(shape), observer_(std::move(observer)) {}

void ArrayEngine::place(const std::vector<Cell>& cells) {
    check_on_board(Area::of(grid_.size()), cells);
    for (const Cell& cell : cells) {
        grid_[cell.position] = cell.is_alive() ? 1 : 0;
    }
}

std::uint64_t ArrayEngine::advance(std::uint64_t generations, const KeepGoing& keep_going) {
    return run_steps(generations, keep_going, [&] { return step(keep_going); });
}

std::uint64_t ArrayEngine::population() const {
    std::uint64_t count = 0;
    for_each_position(always, [&](Position at) { count += grid_[at]; });
    return count;
}

Area ArrayEngine::bounds() const {
    Area area;
    for_each_position(always, [&](Position at) {
        if (grid_[at] != 0) {
            area = area.including(at);
        }
    });
    return area;
}

std::vector<Position> ArrayEngine::cells_in(const Area& window) const {
    std::vector<Position> live;
    for_each_position(always, [&](Position at) {
        if (grid_[at] != 0 && window.contains(at)) {
            live.push_back(at);
        }
    });
    return live;
}

void ArrayEngine::call_observer(const StepEvent& event, const Grid* copy) const {
    EngineState state{[this](Position at) { return grid_[at]; }};
    if (copy != nullptr) {
        state.side = [copy](Position at) { return (*copy)[at]; };
    }
    observer_(event, state);
}

}  // namespace life
