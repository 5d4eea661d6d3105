#pragma once

#include "formats/trees.hpp"

namespace life::terminal {

/// The board at one moment. A scene never changes, so history and the stepping thread can share it.
struct Scene {
    Metadata about;
    TreePtr cells;
    /// Tells apart the player's drawings, and is 0 if nothing has been drawn.
    std::uint64_t drawing_id = 0;

    bool is_alive(Position position) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

ScenePtr make_scene(Metadata about, TreePtr cells, std::uint64_t drawing_id = 0);

/// Throws Error unless the engine can run the pattern, and a scene of it fits in that engine's memory too.
ScenePtr playable_scene(const EngineChoice& engine, const Pattern& pattern, std::uint64_t drawing_id = 0);

Pattern pattern_of(const ScenePtr& scene);

}  // namespace life::terminal
