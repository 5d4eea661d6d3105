#include "life/zeroes.hpp"

#include <cstddef>

namespace life {
namespace {

bool first_row_has_zero(const Matrix& matrix) {
    for (const int value : matrix[0]) {
        if (value == 0) {
            return true;
        }
    }
    return false;
}

bool first_column_has_zero(const Matrix& matrix) {
    for (const auto& cells : matrix) {
        if (cells[0] == 0) {
            return true;
        }
    }
    return false;
}

/// For each 0, writes a marker (another 0) at the start of its row and at the top of its column.
void mark(Matrix& matrix) {
    for (std::size_t row = 1; row < matrix.size(); ++row) {
        for (std::size_t column = 1; column < matrix[row].size(); ++column) {
            if (matrix[row][column] == 0) {
                matrix[row][0] = 0;
                matrix[0][column] = 0;
            }
        }
    }
}

/// Clears each cell whose row or column has a marker.
void sweep(Matrix& matrix) {
    const std::size_t height = matrix.size();
    const std::size_t width = matrix[0].size();
    for (std::size_t row = 1; row < height; ++row) {
        for (std::size_t column = 1; column < width; ++column) {
            if (matrix[row][0] == 0 || matrix[0][column] == 0) {
                matrix[row][column] = 0;
            }
        }
    }
}

}  // namespace

void spread_zeroes(Matrix& matrix) {
    if (matrix.empty() || matrix[0].empty()) {
        return;
    }
    // The flags come first: after marking, a marker looks just like a 0 that was always there.
    const bool clear_first_row = first_row_has_zero(matrix);
    const bool clear_first_column = first_column_has_zero(matrix);

    mark(matrix);
    sweep(matrix);

    // The first row and column go last, because the sweep reads its markers from them.
    if (clear_first_row) {
        matrix[0].assign(matrix[0].size(), 0);
    }
    if (clear_first_column) {
        for (auto& cells : matrix) {
            cells[0] = 0;
        }
    }
}

}  // namespace life
