#include "life/two_bits.hpp"

#include <algorithm>
#include <cstddef>

namespace life::two_bits {
namespace {

int live_neighbours(const Grid& grid, std::size_t x, std::size_t y) {
    const std::size_t top = y == 0 ? 0 : y - 1;
    const std::size_t left = x == 0 ? 0 : x - 1;
    const std::size_t bottom = std::min(y + 1, grid.size() - 1);
    const std::size_t right = std::min(x + 1, grid[y].size() - 1);
    int count = 0;
    for (std::size_t row = top; row <= bottom; ++row) {
        for (std::size_t column = left; column <= right; ++column) {
            if ((row != y || column != x) && grid[row][column] == 1) {
                ++count;
            }
        }
    }
    return count;
}

bool lives(bool is_alive, int neighbours) {
    return neighbours == 3 || (is_alive && neighbours == 2);
}

}  // namespace

// This works. Leave it alone until your tests say what it does.
void step(Grid& grid) {
    const Grid before = grid;
    for (std::size_t y = 0; y < grid.size(); ++y) {
        for (std::size_t x = 0; x < grid[y].size(); ++x) {
            grid[y][x] = lives(before[y][x] == 1, live_neighbours(before, x, y)) ? 1 : 0;
        }
    }
}

}  // namespace life::two_bits
