#pragma once

#include "terminal/console.hpp"
#include "terminal/scene.hpp"
#include "terminal/viewport.hpp"

namespace life::terminal {

/// What is drawn over the board.
struct Overlay {
    std::optional<Position> cursor{};
    std::vector<Position> stamp_preview{};
};

/// One line for each row of the viewport. Given the scene before, it marks births and deaths.
std::vector<Line> draw_board(const Scene& scene, const Scene* before, const Overlay& overlay,
                             const Viewport& viewport, bool has_unicode);

}  // namespace life::terminal
