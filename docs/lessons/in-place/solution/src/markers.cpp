#include "life/markers.hpp"

#include <algorithm>
#include <cstddef>

namespace life::markers {
namespace {

constexpr int dead = 0;
constexpr int alive = 1;
constexpr int dying = 2;
constexpr int being_born = 3;

bool was_alive(int cell) {
    return cell == alive || cell == dying;
}

bool will_live(int cell) {
    return cell == alive || cell == being_born;
}

int live_neighbours(const Grid& grid, std::size_t x, std::size_t y) {
    const std::size_t top = y == 0 ? 0 : y - 1;
    const std::size_t left = x == 0 ? 0 : x - 1;
    const std::size_t bottom = std::min(y + 1, grid.size() - 1);
    const std::size_t right = std::min(x + 1, grid[y].size() - 1);
    int count = 0;
    for (std::size_t row = top; row <= bottom; ++row) {
        for (std::size_t column = left; column <= right; ++column) {
            if ((row != y || column != x) && was_alive(grid[row][column])) {
                ++count;
            }
        }
    }
    return count;
}

bool lives(bool is_alive, int neighbours) {
    return neighbours == 3 || (is_alive && neighbours == 2);
}

void mark_changes(Grid& grid) {
    for (std::size_t y = 0; y < grid.size(); ++y) {
        for (std::size_t x = 0; x < grid[y].size(); ++x) {
            const bool now = was_alive(grid[y][x]);
            const bool next = lives(now, live_neighbours(grid, x, y));
            if (next != now) {
                grid[y][x] = next ? being_born : dying;
            }
        }
    }
}

void settle(Grid& grid) {
    for (std::vector<int>& row : grid) {
        for (int& cell : row) {
            cell = will_live(cell) ? alive : dead;
        }
    }
}

}  // namespace

void step(Grid& grid) {
    mark_changes(grid);
    settle(grid);
}

}  // namespace life::markers
