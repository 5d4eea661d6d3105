#include "engines/plain/array_engine.hpp"

namespace life {

bool MarkersEngine::step(const KeepGoing& keep_going) {
    enum Marker : std::uint8_t { dead = 0, alive = 1, dying = 2, being_born = 3 };
    const auto was_alive = [](std::uint8_t byte) { return byte == alive || byte == dying; };
    const auto will_live = [](std::uint8_t byte) { return byte == alive || byte == being_born; };

    const bool finished = for_each_position(keep_going, [&](Position at) {
        const bool is_alive = was_alive(grid_[at]);
        const int neighbours = grid_.live_neighbours(at, was_alive);
        const bool lives = rule_.lives(is_alive, neighbours);
        if (lives != is_alive) {
            grid_[at] = lives ? being_born : dying;
        }
        notify({StepEvent::Kind::decided, at, is_alive, neighbours, lives});
    });
    // If the first pass was stopped, the markers still say what to go back to.
    for_each_position(always, [&](Position at) {
        grid_[at] = (finished ? will_live(grid_[at]) : was_alive(grid_[at])) ? alive : dead;
        notify({StepEvent::Kind::applied, at});
    });
    return finished;
}

}  // namespace life
