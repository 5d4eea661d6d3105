#include <iomanip>
#include <iostream>
#include <string>

#include "life/hourglass.hpp"

namespace {

using life::Grid;

Grid window_at(const Grid& grid, std::size_t top, std::size_t left) {
    Grid window;
    for (std::size_t row = top; row < top + 3; ++row) {
        window.push_back({grid[row][left], grid[row][left + 1], grid[row][left + 2]});
    }
    return window;
}

void draw(const Grid& grid, std::size_t top, std::size_t left) {
    for (std::size_t row = 0; row < grid.size(); ++row) {
        for (std::size_t column = 0; column < grid[row].size(); ++column) {
            const bool on_an_end = (row == top || row == top + 2) && column >= left && column < left + 3;
            const bool marked = on_an_end || (row == top + 1 && column == left + 1);
            std::cout << (marked ? " [" : "  ") << std::setw(3) << grid[row][column] << (marked ? ']' : ' ');
        }
        std::cout << '\n';
    }
}

void show(const std::string& title, const Grid& grid) {
    const int best = life::largest_hourglass(grid);
    std::cout << '\n' << title << " Your code says " << best << ".\n";
    for (std::size_t top = 0; top + 3 <= grid.size(); ++top) {
        for (std::size_t left = 0; left + 3 <= grid[0].size(); ++left) {
            if (life::largest_hourglass(window_at(grid, top, left)) == best) {
                draw(grid, top, left);
                return;
            }
        }
    }
}

}  // namespace

int main() {
    show("Where is the most gold buried?",
         {{1, 0, 2, 0, 1, 3, 0}, {0, 9, 1, 4, 6, 5, 1}, {2, 0, 0, 1, 8, 0, 2}, {7, 1, 3, 5, 7, 6, 0}});
    show("Where is the Antarctic winter mildest?", {{-41, -38, -44, -52, -60, -58, -49},
                                                    {-22, -19, -25, -47, -66, -71, -55},
                                                    {-35, -12, -40, -51, -63, -68, -50},
                                                    {-18, -15, -21, -39, -48, -54, -46}});
}
