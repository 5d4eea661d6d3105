#include "engines/plain/array_engine.hpp"

namespace life {

bool TwoBitEngine::step(const KeepGoing& keep_going) {
    const auto is_alive = [](std::uint8_t byte) { return (byte & 1) != 0; };

    const bool finished = for_each_position(keep_going, [&](Position at) {
        const int neighbours = grid_.live_neighbours(at, is_alive);
        const bool lives = rule_.lives(is_alive(grid_[at]), neighbours);
        grid_[at] |= lives ? 2 : 0;
        notify({StepEvent::Kind::decided, at, is_alive(grid_[at]), neighbours, lives});
    });
    // If the first pass was stopped, bit 0 is still the generation to go back to.
    for_each_position(always, [&](Position at) {
        grid_[at] = finished ? grid_[at] >> 1 : grid_[at] & 1;
        notify({StepEvent::Kind::applied, at});
    });
    return finished;
}

}  // namespace life
