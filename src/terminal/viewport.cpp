#include "terminal/viewport.hpp"

#include <algorithm>
#include <numeric>

#include "engines/int128.hpp"

namespace life::terminal {
namespace {

constexpr int braille_zoom = 2;
constexpr int farthest_zoom = braille_zoom + 62;

Position clamped(Int128 x, Int128 y) {
    return {static_cast<std::int64_t>(std::clamp<Int128>(x, INT64_MIN, INT64_MAX)),
            static_cast<std::int64_t>(std::clamp<Int128>(y, INT64_MIN, INT64_MAX))};
}

/// The first coordinate on screen along one axis, which may be beyond 64 bits. The dots line up with a
/// quadtree's squares, one of which starts at `grid`.
Int128 first_shown(std::int64_t centre, std::int64_t dots, std::int64_t cells_per_dot, int grid) {
    return ((Int128{centre} - grid) & -Int128{cells_per_dot}) + grid - Int128{dots / 2} * cells_per_dot;
}

}  // namespace

Position moved_by(Position position, std::int64_t right, std::int64_t down) {
    return clamped(Int128{position.x} + right, Int128{position.y} + down);
}

Viewport::Glyphs Viewport::glyphs() const {
    return static_cast<Glyphs>(std::min(zoom_, braille_zoom));
}

Size Viewport::tiles() const {
    return {std::max<std::int64_t>(glyphs() == Glyphs::blocks ? screen_.width / 2 : screen_.width, 1),
            screen_.height};
}

Size Viewport::dots_per_tile() const {
    return glyphs() == Glyphs::blocks        ? Size{1, 1}
           : glyphs() == Glyphs::half_blocks ? Size{1, 2}
                                             : Size{2, 4};
}

std::int64_t Viewport::cells_per_dot() const {
    return std::int64_t{1} << std::max(zoom_ - braille_zoom, 0);
}

Size Viewport::dots() const {
    return {tiles().width * dots_per_tile().width, tiles().height * dots_per_tile().height};
}

Area Viewport::visible() const {
    const Int128 x = first_shown(centre_.x, dots().width, cells_per_dot(), 0);
    const Int128 y = first_shown(centre_.y, dots().height, cells_per_dot(), 1);
    return {clamped(x, y), clamped(x + Int128{dots().width} * cells_per_dot() - 1,
                                   y + Int128{dots().height} * cells_per_dot() - 1)};
}

Position Viewport::dot_of(Position cell) const {
    return clamped((cell.x - first_shown(centre_.x, dots().width, cells_per_dot(), 0)) / cells_per_dot(),
                   (cell.y - first_shown(centre_.y, dots().height, cells_per_dot(), 1)) / cells_per_dot());
}

Position Viewport::cell_at(Position character) const {
    const Int128 dot_x = glyphs() == Glyphs::blocks ? character.x / 2 : character.x * dots_per_tile().width;
    const Int128 dot_y = Int128{character.y} * dots_per_tile().height;
    return clamped(first_shown(centre_.x, dots().width, cells_per_dot(), 0) + dot_x * cells_per_dot(),
                   first_shown(centre_.y, dots().height, cells_per_dot(), 1) + dot_y * cells_per_dot());
}

void Viewport::pan(int right, int down) {
    const auto stride = [&](std::int64_t length) {
        return Int128{std::max<std::int64_t>(length / 8, 1)} * cells_per_dot();
    };
    centre_ = clamped(centre_.x + right * stride(dots().width), centre_.y + down * stride(dots().height));
}

void Viewport::zoom_out(int steps) {
    zoom_ = std::clamp(zoom_ + steps, 0, farthest_zoom);
}

void Viewport::zoom_in_at(Position character) {
    const Position wanted = cell_at(character);
    zoom_ = 0;
    centre_ = moved_by(wanted, dots().width / 2 - character.x / 2, dots().height / 2 - character.y);
}

bool Viewport::shows(const Area& area) const {
    return area.is_empty() || (visible().contains(area.top_left) && visible().contains(area.bottom_right));
}

void Viewport::fit(const Area& area) {
    zoom_ = 0;
    if (!area.is_empty()) {
        centre_ = {std::midpoint(area.bottom_right.x, area.top_left.x),
                   std::midpoint(area.bottom_right.y, area.top_left.y)};
    }
    while (!shows(area) && zoom_ < farthest_zoom) {
        ++zoom_;
    }
}

void Viewport::follow(const Area& area) {
    if (!shows(area)) {
        const int chosen_zoom = zoom_;
        fit(area);
        zoom_ = std::max(zoom_, chosen_zoom);
    }
}

}  // namespace life::terminal
