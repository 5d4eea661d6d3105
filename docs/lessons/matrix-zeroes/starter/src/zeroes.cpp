#include "life/zeroes.hpp"

#include <cstddef>

namespace life {

void spread_zeroes(Matrix& matrix) {
    if (matrix.empty() || matrix[0].empty()) {
        return;
    }
    const std::size_t height = matrix.size();
    const std::size_t width = matrix[0].size();

    // Mark: for each 0, write a marker (another 0) at the start of its row and at the top of its column.
    for (std::size_t row = 1; row < height; ++row) {
        for (std::size_t column = 1; column < width; ++column) {
            if (matrix[row][column] == 0) {
                matrix[row][0] = 0;
                matrix[0][column] = 0;
            }
        }
    }

    // The first row and the first column have a flag each.
    bool clear_first_row = false;
    for (std::size_t column = 0; column < width; ++column) {
        clear_first_row = clear_first_row || matrix[0][column] == 0;
    }
    bool clear_first_column = false;
    for (std::size_t row = 0; row < height; ++row) {
        clear_first_column = clear_first_column || matrix[row][0] == 0;
    }

    // Sweep: clear each cell whose row or column has a marker.
    for (std::size_t row = 1; row < height; ++row) {
        for (std::size_t column = 1; column < width; ++column) {
            if (matrix[row][0] == 0 || matrix[0][column] == 0) {
                matrix[row][column] = 0;
            }
        }
    }

    if (clear_first_row) {
        matrix[0].assign(width, 0);
    }
    if (clear_first_column) {
        for (auto& cells : matrix) {
            cells[0] = 0;
        }
    }
}

}  // namespace life
