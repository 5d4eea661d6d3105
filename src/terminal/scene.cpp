#include "terminal/scene.hpp"

#include <algorithm>

#include "engines/cell_budget.hpp"

namespace life::terminal {

bool Scene::is_alive(Position position) const {
    return std::ranges::binary_search(live, position);
}

ScenePtr make_scene(Metadata about, std::vector<Position> live, std::uint64_t drawing) {
    if (!std::ranges::is_sorted(live)) {
        std::ranges::sort(live);
    }
    live.erase(std::unique(live.begin(), live.end()), live.end());
    Area bounds;
    for (const Position position : live) {
        bounds = bounds.including(position);
    }
    return std::make_shared<const Scene>(Scene{std::move(about), std::move(live), bounds, drawing});
}

void check_playable(const EngineChoice& engine, const Metadata& about, std::uint64_t cell_count) {
    // An array holds a cell in a byte, but a scene, with the few that are alive beside it, needs far more.
    CellBudget{engine.memory_mib, 128}.check_room_for(cell_count);
    make_universe(engine, about.rule, about.shape, cell_count);
}

std::vector<Position> positions_of(const Pattern& pattern) {
    std::vector<Position> live;
    pattern.for_each_run([&](Position start, std::int64_t length) {
        for (std::int64_t offset = 0; offset < length; ++offset) {
            live.push_back({start.x + offset, start.y});
        }
    });
    return live;
}

Pattern pattern_of(const ScenePtr& scene) {
    return {scene->about, Format::rle, scene->bounds, scene->live.size(), [scene](const RunSink& sink) {
                for (const Position position : scene->live) {
                    sink(position, 1);
                }
            }};
}

}  // namespace life::terminal
