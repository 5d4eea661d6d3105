#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include "life/two_bits.hpp"

namespace {

using life::two_bits::Grid;

Grid grid_of(const std::vector<std::string>& picture) {
    Grid grid;
    for (const std::string& line : picture) {
        grid.emplace_back();
        for (const char cell : line) {
            grid.back().push_back(cell == 'O' ? 1 : 0);
        }
    }
    return grid;
}

char symbol(int cell) {
    if (cell == 0) {
        return '.';
    }
    return cell == 1 ? 'O' : '?';
}

}  // namespace

int main() {
    Grid grid = grid_of({"...............", "...OOO...OOO...", "...............", ".O....O.O....O.",
                         ".O....O.O....O.", ".O....O.O....O.", "...OOO...OOO...", "...............",
                         "...OOO...OOO...", ".O....O.O....O.", ".O....O.O....O.", ".O....O.O....O.",
                         "...............", "...OOO...OOO...", "..............."});
    std::vector<std::string> lines(grid.size());
    for (int frame = 0; frame < 4; ++frame) {
        for (std::size_t y = 0; y < lines.size(); ++y) {
            lines[y] += "  ";
            for (const int cell : grid.at(y)) {
                lines[y] += symbol(cell);
            }
        }
        life::two_bits::step(grid);
    }
    std::cout << "The pulsar comes back to itself in three generations:\n"
              << "O is a live cell. A ? would be a cell that is neither 0 nor 1.\n\n";
    for (const std::string& line : lines) {
        std::cout << line << '\n';
    }
}
