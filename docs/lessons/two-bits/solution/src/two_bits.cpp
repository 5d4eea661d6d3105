#include "life/two_bits.hpp"

#include <algorithm>
#include <cstddef>

namespace life::two_bits {
namespace {

constexpr int now_bit = 0b01;
constexpr int next_bit = 0b10;

bool is_alive_now(int cell) {
    return (cell & now_bit) != 0;
}

int live_neighbours(const Grid& grid, std::size_t x, std::size_t y) {
    const std::size_t top = y == 0 ? 0 : y - 1;
    const std::size_t left = x == 0 ? 0 : x - 1;
    const std::size_t bottom = std::min(y + 1, grid.size() - 1);
    const std::size_t right = std::min(x + 1, grid[y].size() - 1);
    int count = 0;
    for (std::size_t row = top; row <= bottom; ++row) {
        for (std::size_t column = left; column <= right; ++column) {
            if ((row != y || column != x) && is_alive_now(grid[row][column])) {
                ++count;
            }
        }
    }
    return count;
}

bool lives(bool is_alive, int neighbours) {
    return neighbours == 3 || (is_alive && neighbours == 2);
}

void record_next(Grid& grid) {
    for (std::size_t y = 0; y < grid.size(); ++y) {
        for (std::size_t x = 0; x < grid[y].size(); ++x) {
            if (lives(is_alive_now(grid[y][x]), live_neighbours(grid, x, y))) {
                grid[y][x] |= next_bit;
            }
        }
    }
}

void advance(Grid& grid) {
    for (std::vector<int>& row : grid) {
        for (int& cell : row) {
            cell >>= 1;
        }
    }
}

}  // namespace

void step(Grid& grid) {
    record_next(grid);
    advance(grid);
}

}  // namespace life::two_bits
