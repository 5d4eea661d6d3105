#include "life/sudoku.hpp"

#include <array>

namespace life {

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
            const std::size_t box = row / 3 + column / 3;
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
