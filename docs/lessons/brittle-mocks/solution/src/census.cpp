#include "life/census.hpp"

#include <algorithm>

namespace life {
namespace {

std::string population_of(const CellStore& store) {
    return std::to_string(std::ranges::count_if(store.cells(), &Cell::is_alive));
}

std::string line_about(Position position, const CellStore& store) {
    const std::optional<Cell> cell = store.find(position);
    return to_string(position) + (cell && cell->is_alive() ? " is alive" : " is dead");
}

}  // namespace

Census::Census(const CellStore& store, Screen& screen) : store_(store), screen_(screen) {}

void Census::report(const std::vector<Position>& watched) {
    screen_.write_line("Population: " + population_of(store_));
    for (const Position position : watched) {
        screen_.write_line(line_about(position, store_));
    }
    screen_.flush();
}

}  // namespace life
