#include "life/sudoku.hpp"

#include <array>

namespace life {
namespace {

/// Boxes are numbered from 0 to 8, in reading order.
std::size_t box_of(std::size_t row, std::size_t column) {
    return row / 3 * 3 + column / 3;
}

}  // namespace

bool is_valid(const Puzzle& puzzle) {
    std::array<unsigned, 9> rows{};
    std::array<unsigned, 9> columns{};
    std::array<unsigned, 9> boxes{};
    for (std::size_t row = 0; row < 9; ++row) {
        for (std::size_t column = 0; column < 9; ++column) {
            const char cell = puzzle[row][column];
            if (cell == '.') {
                continue;
            }
            const unsigned bit = 1U << (cell - '1');
            const std::size_t box = box_of(row, column);
            if (((rows[row] | columns[column] | boxes[box]) & bit) != 0) {
                return false;
            }
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[box] |= bit;
        }
    }
    return true;
}

}  // namespace life
