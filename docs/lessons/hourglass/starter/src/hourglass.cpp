#include "life/hourglass.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace life {

int largest_hourglass(const Grid& grid) {
    if (grid.size() < 3 || grid[0].size() < 3) {
        throw std::invalid_argument("the grid is too small for an hourglass");
    }
    int best = 0;
    for (std::size_t top = 0; top + 3 <= grid.size(); ++top) {
        for (std::size_t left = 0; left + 3 <= grid[0].size(); ++left) {
            int sum = grid[top + 1][left + 1];
            for (std::size_t column = left; column < left + 3; ++column) {
                sum += grid[top][column] + grid[top + 2][column];
            }
            best = std::max(best, sum);
        }
    }
    return best;
}

}  // namespace life
