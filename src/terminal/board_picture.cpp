#include "terminal/board_picture.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace life::terminal {
namespace {

using Glyphs = Viewport::Glyphs;

struct Tile {
    /// One bit for each dot, in reading order, two to a row.
    unsigned dots = 0;
    unsigned earlier_dots = 0;
    bool has_stamp_preview = false;
    bool has_cursor = false;
    bool is_off_board = false;
};

std::string braille_for(unsigned dots) {
    constexpr std::array<unsigned, 8> braille_bits{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    unsigned code = 0;
    for (unsigned dot = 0; dot < 8; ++dot) {
        code |= (dots >> dot & 1U) * braille_bits.at(dot);
    }
    return {'\xE2', static_cast<char>(0xA0 | code >> 6),
            static_cast<char>(0x80 | (code & 0x3F))};  // U+2800 on.
}

std::string glyph_for(unsigned dots, Glyphs glyphs, bool has_unicode) {
    if (glyphs == Glyphs::blocks) {
        return has_unicode ? "██" : "[]";
    }
    if (glyphs == Glyphs::half_blocks) {
        const std::size_t halves = (dots & 1U) + (dots >> 1 & 2U) - 1;
        return (has_unicode ? std::array{"▀", "▄", "█"} : std::array{"'", ",", ":"}).at(halves);
    }
    return has_unicode ? braille_for(dots) : std::string(1, " ':+**###"[std::popcount(dots)]);
}

Span empty_span(const Tile& tile, Glyphs glyphs, bool has_unicode) {
    const bool is_wide = glyphs == Glyphs::blocks;
    if (tile.is_off_board) {
        const std::string shade = has_unicode ? "░" : "/";
        return {is_wide ? shade + shade : shade, SpanStyle::faint};
    }
    const std::string padding = is_wide ? " " : "";
    if (tile.earlier_dots != 0 && glyphs != Glyphs::braille) {
        return {(has_unicode ? "·" : ".") + padding, SpanStyle::died};
    }
    return {" " + padding};
}

Span span_for(const Tile& tile, Glyphs glyphs, bool has_unicode) {
    if (tile.has_cursor) {
        return {std::string(tile.dots != 0 ? "##" : "><").substr(0, glyphs == Glyphs::blocks ? 2 : 1),
                SpanStyle::cursor};
    }
    if (tile.dots == 0) {
        return empty_span(tile, glyphs, has_unicode);
    }
    const bool is_young = 2 * std::popcount(tile.dots & ~tile.earlier_dots) >= std::popcount(tile.dots);
    return {glyph_for(tile.dots, glyphs, has_unicode), tile.has_stamp_preview ? SpanStyle::stamp_preview
                                                       : is_young             ? SpanStyle::born
                                                                              : SpanStyle::plain};
}

class TileGrid {
public:
    explicit TileGrid(const Viewport& viewport)
        : viewport_(viewport),
          visible_(viewport.visible()),
          rows_(static_cast<std::size_t>(viewport.tiles().height),
                std::vector<Tile>(static_cast<std::size_t>(viewport.tiles().width))) {}

    const std::vector<std::vector<Tile>>& rows() const { return rows_; }

    /// Calls mark(its tile, its dot's bit) for each of the cells that is in view.
    template <class Mark>
    void for_visible(const std::vector<Position>& cells, Mark mark) {
        const Size per_tile = viewport_.dots_per_tile();
        for (const Position cell : cells) {
            if (visible_.contains(cell)) {
                const Position dot = viewport_.dot_of(cell);
                Tile& tile = rows_[static_cast<std::size_t>(dot.y / per_tile.height)]
                                  [static_cast<std::size_t>(dot.x / per_tile.width)];
                mark(tile, 1U << (dot.y % per_tile.height * 2 + dot.x % per_tile.width));
            }
        }
    }

    void shade_outside(const Area& board) {
        const Position first = viewport_.dot_of(board.top_left);
        const Position last = viewport_.dot_of(board.bottom_right);
        const Size per_tile = viewport_.dots_per_tile();
        Position corner;
        for (std::vector<Tile>& row : rows_) {
            corner.x = 0;
            for (Tile& tile : row) {
                tile.is_off_board = corner.x + per_tile.width <= first.x || corner.x > last.x ||
                                    corner.y + per_tile.height <= first.y || corner.y > last.y;
                corner.x += per_tile.width;
            }
            corner.y += per_tile.height;
        }
    }

private:
    const Viewport& viewport_;
    Area visible_;
    std::vector<std::vector<Tile>> rows_;
};

/// One live cell for each dot that has any, so that drawing costs what the screen holds.
std::vector<Position> cells_to_show(const Scene& scene, const Viewport& viewport) {
    std::vector<Position> cells;
    scene.cells->sample(viewport.visible(),
                        std::countr_zero(static_cast<std::uint64_t>(viewport.cells_per_dot())),
                        [&](Position cell) { cells.push_back(cell); });
    return cells;
}

}  // namespace

std::vector<Line> draw_board(const Scene& scene, const Scene* before, const Overlay& overlay,
                             const Viewport& viewport, bool has_unicode) {
    TileGrid grid(viewport);
    const std::vector<Position> live = cells_to_show(scene, viewport);
    grid.for_visible(live, [](Tile& tile, unsigned dot) { tile.dots |= dot; });
    grid.for_visible(before != nullptr ? cells_to_show(*before, viewport) : live,
                     [](Tile& tile, unsigned dot) { tile.earlier_dots |= dot; });
    grid.for_visible(overlay.stamp_preview, [](Tile& tile, unsigned dot) {
        tile.dots |= dot;
        tile.has_stamp_preview = true;
    });
    if (overlay.cursor) {
        grid.for_visible({*overlay.cursor}, [](Tile& tile, unsigned) { tile.has_cursor = true; });
    }
    if (scene.about.shape.is_finite()) {
        grid.shade_outside(Area::of(scene.about.shape.size));
    }

    std::vector<Line> lines;
    for (const std::vector<Tile>& row : grid.rows()) {
        Line& line = lines.emplace_back();
        for (const Tile& tile : row) {
            line.push_back(span_for(tile, viewport.glyphs(), has_unicode));
        }
    }
    return lines;
}

}  // namespace life::terminal
