// The formats that spell out every cell, dead or alive: cells, kata and matrix.

#include "engines/int128.hpp"
#include "formats/writing.hpp"
#include "life/error.hpp"
#include "text/escape.hpp"
#include "text/formatted.hpp"

namespace life::formats {
namespace {

constexpr std::int64_t largest_grid = 100'000'000;

Area grid_area(const Universe& universe, const Metadata& about) {
    return about.shape.is_finite() ? Area::of(about.shape.size) : universe.bounds();
}

/// One character to a cell, and a newline after each row.
std::string grid_of(const Universe& universe, const Area& area, char dead, char live) {
    const Size size = area.size();
    if (Int128{size.width} * size.height > largest_grid) {
        throw Error(formatted("a {} grid is past the limit of {} cells: write it as rle or life106",
                              to_string(size), largest_grid));
    }
    const std::int64_t line = size.width + 1;
    std::string grid(static_cast<std::size_t>(line * size.height), dead);
    for (std::int64_t row = 1; row <= size.height; ++row) {
        grid[static_cast<std::size_t>(row * line - 1)] = '\n';
    }
    for (const Position cell : universe.cells_in(area)) {
        grid[static_cast<std::size_t>((cell.y - area.top_left.y) * line + (cell.x - area.top_left.x))] = live;
    }
    return grid;
}

}  // namespace

std::string write_cells(const Universe& universe, const Metadata& about) {
    const Area area = grid_area(universe, about);
    if (area.is_empty()) {
        return "!No live cells\n";
    }
    std::string text = about.name.empty() ? "" : "!Name: " + printable(about.name) + "\n";
    for (const std::string& comment : about.comments) {
        text += "!" + printable(comment) + "\n";
    }
    return text + grid_of(universe, area, '.', 'O');
}

std::string write_kata(const Universe& universe, const Metadata& about) {
    const Area area = grid_area(universe, about);
    return formatted("Generation {}:\n{} {}\n{}", about.generation, area.size().height, area.size().width,
                     grid_of(universe, area, '.', '*'));
}

std::string write_matrix(const Universe& universe, const Metadata& about) {
    std::string text = "[";
    bool is_in_row = false;
    for (const char cell : grid_of(universe, grid_area(universe, about), '0', '1')) {
        if (cell == '\n') {
            text += ']';
        } else {
            text += is_in_row ? "," : text.size() > 1 ? ",[" : "[";
            text += cell;
        }
        is_in_row = cell != '\n';
    }
    return text + "]\n";
}

}  // namespace life::formats
