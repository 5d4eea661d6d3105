#include "support/pictures.hpp"

#include <algorithm>
#include <sstream>

namespace life {
namespace {

std::string row_of(const std::vector<Position>& live, const Area& area, std::int64_t y) {
    std::string row;
    for (std::int64_t column = 0; column < area.size().width; ++column) {
        row += std::ranges::count(live, Position{area.top_left.x + column, y}) > 0 ? 'O' : '.';
    }
    return row;
}

std::string side_by_side(const std::vector<Position>& expected, const std::vector<Position>& actual) {
    Area area;
    for (const auto& cells : {expected, actual}) {
        for (const Position position : cells) {
            area = area.including(position);
        }
    }
    if (area.size().width > 100 || area.size().height > 100) {
        return "whose cells are " + testing::PrintToString(actual);
    }
    std::string text = "expected | actual, from " + to_string(area.top_left) + ":";
    for (std::int64_t row = 0; row < area.size().height; ++row) {
        const std::int64_t y = area.top_left.y + row;
        text += "\n    " + row_of(expected, area, y) + " | " + row_of(actual, area, y);
    }
    return text;
}

MATCHER_P(HasExactly, expected, negation ? "has other live cells" : "has the expected live cells") {
    const std::vector<Position> actual = live_cells(arg);
    *result_listener << side_by_side(expected, actual);
    return actual == expected;
}

}  // namespace

std::vector<Cell> cells_of(const std::string& picture, Position top_left) {
    std::vector<Cell> cells;
    std::istringstream rows(picture);
    std::int64_t y = 0;
    for (std::string row; rows >> row; ++y) {
        for (std::size_t x = row.find('O'); x != std::string::npos; x = row.find('O', x + 1)) {
            cells.push_back({{top_left.x + static_cast<std::int64_t>(x), top_left.y + y}, State::alive});
        }
    }
    return cells;
}

testing::Matcher<const Universe&> HasCells(const std::vector<Position>& live) {
    return HasExactly(live);
}

testing::Matcher<const Universe&> LooksLike(const std::string& picture, Position top_left) {
    std::vector<Position> live;
    for (const Cell& cell : cells_of(picture, top_left)) {
        live.push_back(cell.position);
    }
    return HasCells(live);
}

std::vector<Position> live_cells(const Universe& universe) {
    return universe.cells_in(universe.bounds());
}

std::ostream& operator<<(std::ostream& out, const Universe& universe) {
    return out << "a universe of " << universe.population() << " cells";
}

}  // namespace life
