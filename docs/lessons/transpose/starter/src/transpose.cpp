#include "life/transpose.hpp"

#include <cstddef>
#include <stdexcept>
#include <utility>

namespace life {

void transpose(Matrix& matrix) {
    const std::size_t size = matrix.size();
    for (const auto& cells : matrix) {
        if (cells.size() != size) {
            throw std::invalid_argument("the matrix is not square");
        }
    }
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t column = 0; column < size; ++column) {
            std::swap(matrix[row][column], matrix[column][row]);
        }
    }
}

}  // namespace life
