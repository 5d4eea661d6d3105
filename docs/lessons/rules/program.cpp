#include <iostream>
#include <string>
#include <vector>

#include "life/conway.hpp"

namespace {

using life::State;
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

/// The outermost cells stay dead, so every cell that is looked at has eight neighbours in the grid.
Grid step(const Grid& grid) {
    Grid next = grid;
    for (std::size_t y = 1; y + 1 < grid.size(); ++y) {
        for (std::size_t x = 1; x + 1 < grid[y].size(); ++x) {
            const State current = grid[y][x] == 'O' ? State::alive : State::dead;
            next[y][x] = life::next_state(current, live_neighbours(grid, x, y)) == State::alive ? 'O' : '.';
        }
    }
    return next;
}

void show(const std::string& title, const Grid& start) {
    std::vector<Grid> generations{start};
    while (generations.size() < 9) {
        generations.push_back(step(generations.back()));
    }
    std::cout << '\n' << title << '\n';
    for (std::size_t y = 0; y < start.size(); ++y) {
        for (const Grid& grid : generations) {
            std::cout << ' ' << grid[y];
        }
        std::cout << '\n';
    }
}

}  // namespace

int main() {
    std::cout << "Nine generations by your rules, from left to right. O is a live cell.\n";
    show("A blinker should switch between a row and a column:",
         {".......", ".......", "..OOO..", ".......", "......."});
    show("These four cells should become a beehive, which never changes:",
         {".......", ".......", ".OOOO..", ".......", "......."});
    show("A glider should move down and to the right:",
         {".......", "..O....", "...O...", ".OOO...", ".......", ".......", "......."});
}
