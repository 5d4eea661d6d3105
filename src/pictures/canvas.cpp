#include "pictures/canvas.hpp"

#include <algorithm>

namespace life::pictures {
namespace {

constexpr Palette light_palette{{{0xFF, 0xFF, 0xFF}, {0x1F, 0x29, 0x37}, {0xD1, 0xD5, 0xDB}}};
constexpr Palette dark_palette{{{0x11, 0x18, 0x27}, {0x5E, 0xEA, 0xD4}, {0x37, 0x41, 0x51}}};

/// Unsigned, because the distance across the plane does not fit in a signed number.
std::uint64_t distance(std::int64_t from, std::int64_t to) {
    return static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from);
}

}  // namespace

Canvas::Canvas(const Area& window, const Appearance& appearance)
    : window_(window.is_empty() ? Area::of({1, 1}) : window),
      palette_(appearance.is_dark ? dark_palette : light_palette) {
    const std::uint64_t across = distance(window_.top_left.x, window_.bottom_right.x);
    const std::uint64_t down = distance(window_.top_left.y, window_.bottom_right.y);
    cells_per_square_ = std::max(across, down) / longest_side + 1;
    squares_ = {static_cast<std::int64_t>(across / cells_per_square_ + 1),
                static_cast<std::int64_t>(down / cells_per_square_ + 1)};
    const std::int64_t side = std::max(squares_.width, squares_.height);
    square_size_ = std::min(appearance.cell_size.value_or(std::clamp<std::int64_t>(800 / side, 1, 64)),
                            longest_side / side);
    has_grid_ = appearance.has_grid.value_or(square_size_ >= 6) && square_size_ >= 2;
}

Size Canvas::pixels() const {
    const std::int64_t last_line = has_grid_ ? 1 : 0;
    return {squares_.width * square_size_ + last_line, squares_.height * square_size_ + last_line};
}

std::size_t Canvas::square_of(Position cell) const {
    return distance(window_.top_left.y, cell.y) / cells_per_square_ *
               static_cast<std::size_t>(squares_.width) +
           distance(window_.top_left.x, cell.x) / cells_per_square_;
}

std::vector<PaletteIndex> Canvas::paint_squares(const std::vector<Position>& cells) const {
    std::vector<PaletteIndex> paints(static_cast<std::size_t>(squares_.width * squares_.height),
                                     PaletteIndex::dead);
    for (const Position cell : cells) {
        if (window_.contains(cell)) {
            paints[square_of(cell)] = PaletteIndex::live;
        }
    }
    return paints;
}

std::vector<std::uint8_t> Canvas::paint_pixels(const std::vector<Position>& cells) const {
    const std::vector<PaletteIndex> paints = paint_squares(cells);
    const Size size = pixels();
    std::vector<std::uint8_t> image;
    image.reserve(static_cast<std::size_t>(size.width * size.height));
    for (std::int64_t y = 0; y < size.height; ++y) {
        for (std::int64_t x = 0; x < size.width; ++x) {
            const bool is_line = has_grid_ && (x % square_size_ == 0 || y % square_size_ == 0);
            image.push_back(
                is_line
                    ? PaletteIndex::grid
                    : paints[static_cast<std::size_t>(y / square_size_ * squares_.width + x / square_size_)]);
        }
    }
    return image;
}

}  // namespace life::pictures
