#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

#include "life/transpose.hpp"

namespace {

using life::Matrix;

Matrix transposed(Matrix matrix) {
    life::transpose(matrix);
    return matrix;
}

/// A quarter turn clockwise is a transpose, and then each row reversed.
Matrix turned(const Matrix& matrix) {
    Matrix result = transposed(matrix);
    for (auto& cells : result) {
        std::reverse(cells.begin(), cells.end());
    }
    return result;
}

void show(const char* title, const std::vector<Matrix>& pictures) {
    std::cout << '\n' << title << "\n\n";
    for (std::size_t row = 0; row < pictures[0].size(); ++row) {
        for (const Matrix& picture : pictures) {
            std::cout << "   |";
            for (const int value : picture.at(row)) {
                std::cout << (value == 0 ? "  " : "##");
            }
            std::cout << '|';
        }
        std::cout << '\n';
    }
}

}  // namespace

int main() {
    const Matrix arrow{{0, 0, 1, 0, 0}, {0, 0, 0, 1, 0}, {1, 1, 1, 1, 1}, {0, 0, 0, 1, 0}, {0, 0, 1, 0, 0}};
    show("Transposed, an arrow that points right should point down:", {arrow, transposed(arrow)});

    std::vector<Matrix> turns;
    turns.push_back({{0, 1, 1, 1, 0}, {0, 1, 0, 0, 0}, {0, 1, 1, 0, 0}, {0, 1, 0, 0, 0}, {0, 1, 0, 0, 0}});
    while (turns.size() < 5) {
        turns.push_back(turned(turns.back()));
    }
    show("Transpose, then reverse each row. This F should do a cartwheel:", turns);
}
