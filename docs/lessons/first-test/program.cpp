#include <iostream>
#include <string>
#include <vector>

#include "life/survival.hpp"

namespace {

using Grid = std::vector<std::string>;

int live_neighbours(const Grid& grid, std::size_t x, std::size_t y) {
    int count = 0;
    for (const std::size_t row : {y - 1, y, y + 1}) {
        for (const std::size_t column : {x - 1, x, x + 1}) {
            count += (row != y || column != x) && grid[row][column] == 'O' ? 1 : 0;
        }
    }
    return count;
}

/// The outermost cells are dead, so every cell that is looked at has eight neighbours in the grid.
Grid survivors_of(const Grid& grid) {
    Grid next = grid;
    for (std::size_t y = 1; y + 1 < grid.size(); ++y) {
        for (std::size_t x = 1; x + 1 < grid[y].size(); ++x) {
            const bool lives = grid[y][x] == 'O' && life::survives(live_neighbours(grid, x, y));
            next[y][x] = lives ? 'O' : '.';
        }
    }
    return next;
}

}  // namespace

int main() {
    // clang-format off
    const Grid crowd{".................",
                     ".O..OO...OO..O.O.",
                     "....OO.O.OO......",
                     ".OOO.........OOO.",
                     ".OOO...O.....OOO.",
                     ".OOO.........OOO.",
                     ".....O...O.......",
                     "..O...OOO....O...",
                     "................."};
    // clang-format on
    std::vector<Grid> generations{crowd};
    while (generations.size() < 4) {
        generations.push_back(survivors_of(generations.back()));
    }

    std::cout << "Four generations, from left to right. O is a live cell, and you decide who survives.\n\n";
    for (std::size_t y = 0; y < crowd.size(); ++y) {
        for (const Grid& grid : generations) {
            std::cout << "  " << grid[y];
        }
        std::cout << '\n';
    }
    std::cout << "\nWith no births, the number of live cells can only fall. The next lesson adds births.\n";
}
