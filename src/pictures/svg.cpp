#include <algorithm>

#include <fmt/ranges.h>

#include "pictures/encoders.hpp"
#include "text/formatted.hpp"

namespace life::pictures {
namespace {

/// One rectangle for each run of live squares.
std::string live_path(const Canvas& canvas, const std::vector<Position>& cells) {
    const std::vector<PaletteIndex> paints = canvas.paint_squares(cells);
    const std::int64_t side = canvas.square_size();
    std::string path;
    for (std::int64_t y = 0; y < canvas.squares().height; ++y) {
        const auto row = paints.begin() + y * canvas.squares().width;
        const auto row_end = row + canvas.squares().width;
        for (auto start = std::find(row, row_end, PaletteIndex::live); start != row_end;) {
            const auto end = std::find(start, row_end, PaletteIndex::dead);
            path += formatted("M{0} {1}h{2}v{3}h-{2}z", (start - row) * side, y * side, (end - start) * side,
                              side);
            start = std::find(end, row_end, PaletteIndex::live);
        }
    }
    return path;
}

std::string grid_path(const Canvas& canvas) {
    const Size size = canvas.pixels();
    std::string path;
    for (std::int64_t x = 0; x < size.width; x += canvas.square_size()) {
        path += formatted("M{}.5 0v{}", x, size.height);
    }
    for (std::int64_t y = 0; y < size.height; y += canvas.square_size()) {
        path += formatted("M0 {}.5h{}", y, size.width);
    }
    return path;
}

}  // namespace

// No text from the pattern's file goes into the picture, so none can become markup.
std::string encode_svg(const Canvas& canvas, const std::vector<Position>& cells) {
    const auto colour = [&](PaletteIndex paint) {
        return formatted("#{:02x}", fmt::join(canvas.palette().at(paint), ""));
    };
    std::string svg =
        formatted(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">
<rect width="{0}" height="{1}" fill="{2}"/>
<path fill="{3}" d="{4}"/>
)",
                  canvas.pixels().width, canvas.pixels().height, colour(PaletteIndex::dead),
                  colour(PaletteIndex::live), live_path(canvas, cells));
    if (canvas.has_grid()) {
        svg += formatted("<path stroke=\"{}\" d=\"{}\"/>\n", colour(PaletteIndex::grid), grid_path(canvas));
    }
    return svg + "</svg>\n";
}

}  // namespace life::pictures
