#include "format.hpp"

namespace {

constexpr int limit = 99;

bool is_in_range(int number) {
    return number >= -limit && number <= limit;
}

}  // namespace

std::optional<Position> read_position(std::istream& words) {
    Position cell;
    if (words >> cell.row >> cell.column && is_in_range(cell.row) && is_in_range(cell.column)) {
        return cell;
    }
    return std::nullopt;
}

void write_colony(std::ostream& out, const Colony& colony) {
    out << "Generation " << colony.generation() << ": " << colony.population() << " alive\n";
    if (colony.population() == 0) {
        return;
    }
    const Bounds box = colony.bounds();
    for (int row = box.top(); row <= box.bottom(); ++row) {
        for (int column = box.left(); column <= box.right(); ++column) {
            out << (colony.is_alive({row, column}) ? '*' : '.');
        }
        out << '\n';
    }
    out << "Area: " << box.area() << '\n';
}
