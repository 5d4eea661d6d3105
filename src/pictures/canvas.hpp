#pragma once

#include <array>
#include <optional>
#include <vector>

#include "life/area.hpp"

namespace life::pictures {

struct Appearance {
    /// In pixels. The default makes a picture about 800 across.
    std::optional<std::int64_t> cell_size{};
    /// The default is lines where the cells are large enough for them.
    std::optional<bool> has_grid{};
    bool is_dark = false;
};

enum PaletteIndex : std::uint8_t { dead, live, grid };

using Colour = std::array<std::uint8_t, 3>;
using Palette = std::array<Colour, 3>;

/// A window on the board, laid out as squares of whole pixels. A square is one cell or, when the window
/// is too large for that, a block of cells, and is live if any of them is.
class Canvas {
public:
    static constexpr std::int64_t longest_side = 4096;

    Canvas(const Area& window, const Appearance& appearance);

    Size squares() const { return squares_; }
    std::int64_t square_size() const { return square_size_; }
    std::uint64_t cells_per_square() const { return cells_per_square_; }
    bool has_grid() const { return has_grid_; }
    Size pixels() const;
    const Palette& palette() const { return palette_; }

    /// The place in reading order of the square for a cell in the window.
    std::size_t square_of(Position cell) const;

    /// Row by row. Cells outside the window are left out.
    std::vector<PaletteIndex> paint_squares(const std::vector<Position>& cells) const;
    std::vector<std::uint8_t> paint_pixels(const std::vector<Position>& cells) const;

private:
    Area window_;
    Size squares_;
    std::uint64_t cells_per_square_;
    std::int64_t square_size_;
    bool has_grid_;
    Palette palette_;
};

}  // namespace life::pictures
