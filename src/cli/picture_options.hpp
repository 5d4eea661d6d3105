#pragma once

#include "cli/options.hpp"
#include "life/shape.hpp"
#include "life/universe.hpp"
#include "pictures/canvas.hpp"

namespace life::cli {

/// Throws Error for a bad option.
pictures::Appearance appearance_from(const Options& options);

/// Shows the whole of a finite board, or else the cells' area with a margin. Says so if it scales down.
pictures::Canvas canvas_for(const Shape& shape, const Area& cells, const pictures::Appearance& appearance);

/// The live cells, or where a pixel is many cells across, no more than one for each pixel.
std::vector<Position> cells_to_draw(const Universe& universe, const pictures::Canvas& canvas);

}  // namespace life::cli
