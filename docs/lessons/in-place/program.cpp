#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include "life/markers.hpp"

namespace {

using life::markers::Grid;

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
    Grid grid = grid_of({".O....", "..O...", "OOO...", "......", "......", "......"});
    std::vector<std::string> lines(grid.size());
    for (int frame = 0; frame < 7; ++frame) {
        for (std::size_t y = 0; y < lines.size(); ++y) {
            lines[y] += "  ";
            for (const int cell : grid.at(y)) {
                lines[y] += symbol(cell);
            }
        }
        for (int generation = 0; generation < 3; ++generation) {
            life::markers::step(grid);
        }
    }
    std::cout << "A glider flies into a corner and becomes a block. Every third generation:\n"
              << "O is a live cell. A ? would be a cell that is neither 0 nor 1.\n\n";
    for (const std::string& line : lines) {
        std::cout << line << '\n';
    }
}
