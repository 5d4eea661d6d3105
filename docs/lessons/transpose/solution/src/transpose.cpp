#include "life/transpose.hpp"

#include <cstddef>
#include <stdexcept>
#include <utility>

namespace life {
namespace {

bool is_square(const Matrix& matrix) {
    for (const auto& cells : matrix) {
        if (cells.size() != matrix.size()) {
            return false;
        }
    }
    return true;
}

}  // namespace

void transpose(Matrix& matrix) {
    if (!is_square(matrix)) {
        throw std::invalid_argument("the matrix is not square");
    }
    const std::size_t size = matrix.size();
    // One swap moves two cells, so visit only those above the diagonal.
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t column = row + 1; column < size; ++column) {
            std::swap(matrix[row][column], matrix[column][row]);
        }
    }
}

}  // namespace life
