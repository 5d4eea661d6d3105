#include "cli/picture_options.hpp"

#include <algorithm>
#include <iostream>

#include "cli/setup.hpp"
#include "engines/any_universe.hpp"

namespace life::cli {

pictures::Appearance appearance_from(const Options& options) {
    pictures::Appearance appearance{std::nullopt, options.has_grid, options.theme == "dark"};
    if (options.cell_size) {
        appearance.cell_size = static_cast<std::int64_t>(
            count_option("--cell-size", *options.cell_size, 1, pictures::Canvas::longest_side));
    }
    return appearance;
}

pictures::Canvas canvas_for(const Shape& shape, const Area& cells, const pictures::Appearance& appearance) {
    const auto before = [](std::int64_t coordinate) { return std::max(coordinate, INT64_MIN + 1) - 1; };
    const auto after = [](std::int64_t coordinate) { return std::min(coordinate, INT64_MAX - 1) + 1; };
    const Area with_margin{{before(cells.top_left.x), before(cells.top_left.y)},
                           {after(cells.bottom_right.x), after(cells.bottom_right.y)}};
    const pictures::Canvas canvas(shape.is_finite() ? Area::of(shape.size) : with_margin, appearance);
    if (canvas.cells_per_square() > 1) {
        std::cerr << "Note: the picture is scaled down, and a pixel is " << canvas.cells_per_square()
                  << " cells across.\n";
    } else if (canvas.square_size() < appearance.cell_size.value_or(1)) {
        std::cerr << "Note: the picture is scaled down, to a cell size of " << canvas.square_size() << ".\n";
    }
    return canvas;
}

std::vector<Position> cells_to_draw(const Universe& universe, const pictures::Canvas& canvas) {
    if (canvas.cells_per_square() == 1) {
        return universe.cells_in(universe.bounds());
    }
    // Sampling may miss a cell at the border of a pixel, so it is kept for patterns that cannot be gone
    // through.
    const TreePtr tree = tree_of(universe);
    const int level = tree->population() <= 10'000'000 ? 0 : 63 - std::countl_zero(canvas.cells_per_square());
    std::vector<bool> is_lit(static_cast<std::size_t>(canvas.squares().width * canvas.squares().height));
    std::vector<Position> cells;
    tree->sample(whole_plane, level, [&](Position cell) {
        if (auto lit = is_lit[canvas.square_of(cell)]; !lit) {
            lit = true;
            cells.push_back(cell);
        }
    });
    return cells;
}

}  // namespace life::cli
