#pragma once

#include "life/engines.hpp"
#include "life/formats.hpp"

namespace life::terminal {

/// The board at one moment. A scene never changes, so history and the stepping thread can share it.
struct Scene {
    Metadata about;
    /// In reading order.
    std::vector<Position> live;
    Area bounds;
    /// Tells apart the player's drawings, and is 0 if nothing has been drawn.
    std::uint64_t drawing = 0;

    bool is_alive(Position position) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

/// The cells may come in any order, and more than once.
ScenePtr make_scene(Metadata about, std::vector<Position> live, std::uint64_t drawing = 0);

/// Throws Error unless the engine can run such a board, and its scenes fit in that engine's memory too.
void check_playable(const EngineChoice& engine, const Metadata& about, std::uint64_t cell_count);

std::vector<Position> positions_of(const Pattern& pattern);
Pattern pattern_of(const ScenePtr& scene);

}  // namespace life::terminal
