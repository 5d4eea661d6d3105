#include "terminal/scene.hpp"

namespace life::terminal {

bool Scene::is_alive(Position position) const {
    bool is_found = false;
    cells->for_each_strip({position, position}, [&](const Strip&) { is_found = true; });
    return is_found;
}

ScenePtr make_scene(Metadata about, TreePtr cells, std::uint64_t drawing_id) {
    return std::make_shared<const Scene>(Scene{std::move(about), std::move(cells), drawing_id});
}

ScenePtr playable_scene(const EngineChoice& engine, const Pattern& pattern, std::uint64_t drawing_id) {
    check_engine(engine, pattern.about.rule, pattern.about.shape, summary_of(pattern));
    return make_scene(pattern.about, tree_of(pattern, engine.memory_mib), drawing_id);
}

Pattern pattern_of(const ScenePtr& scene) {
    return life::pattern_of(scene->cells, scene->about, Format::rle);
}

}  // namespace life::terminal
