#include "engines/plain/array_engine.hpp"

namespace life {

bool CopyEngine::step(const KeepGoing& keep_going) {
    const auto is_alive = [](std::uint8_t byte) { return byte == 1; };
    const Grid copy = grid_;
    notify({StepEvent::Kind::copied}, &copy);

    const bool finished = for_each_position(keep_going, [&](Position at) {
        const int neighbours = copy.live_neighbours(at, is_alive);
        const bool lives = rule_.lives(is_alive(copy[at]), neighbours);
        grid_[at] = lives ? 1 : 0;
        notify({StepEvent::Kind::decided, at, is_alive(copy[at]), neighbours, lives}, &copy);
    });
    if (!finished) {
        grid_ = copy;
    }
    return finished;
}

}  // namespace life
