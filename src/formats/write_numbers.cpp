// The formats that give numbers and no picture: life106 and stats.

#include "engines/any_universe.hpp"
#include "engines/int128.hpp"
#include "formats/writing.hpp"
#include "text/formatted.hpp"

namespace life::formats {

std::string write_life106(const Universe& universe, const Metadata& /*about*/) {
    std::string text = "#Life 1.06\n";
    for (const Position cell : universe.cells_in(universe.bounds())) {
        text += formatted("{} {}\n", cell.x, cell.y);
    }
    return text;
}

std::string write_stats(const Universe& universe, const Metadata& about) {
    const Area bounds = universe.bounds();
    const auto [x, y] = bounds.top_left;
    const std::string box = bounds.is_empty()
                                ? "none"
                                : formatted("{} {} {} {}", x, y, Int128{bounds.bottom_right.x} - x + 1,
                                            Int128{bounds.bottom_right.y} - y + 1);
    return formatted("generation {}\npopulation {}\nbounds {}\n", about.generation,
                     exact_population_of(universe), box);
}

}  // namespace life::formats
