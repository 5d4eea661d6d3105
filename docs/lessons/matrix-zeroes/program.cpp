#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include "life/zeroes.hpp"

namespace {

using life::Matrix;

/// The oracle: it reads one matrix and writes another, so it needs no markers and no flags.
Matrix by_the_contract(const Matrix& before) {
    Matrix after = before;
    for (std::size_t row = 0; row < before.size(); ++row) {
        for (std::size_t column = 0; column < before[row].size(); ++column) {
            if (before[row][column] == 0) {
                after[row].assign(before[row].size(), 0);
                for (auto& cells : after) {
                    cells[column] = 0;
                }
            }
        }
    }
    return after;
}

void mark(Matrix& matrix, std::size_t from_row) {
    for (std::size_t row = from_row; row < matrix.size(); ++row) {
        for (std::size_t column = 1; column < matrix[0].size(); ++column) {
            if (matrix[row][column] == 0) {
                matrix[row][0] = 0;
                matrix[0][column] = 0;
            }
        }
    }
}

void sweep(Matrix& matrix, std::size_t from_row) {
    for (std::size_t row = from_row; row < matrix.size(); ++row) {
        for (std::size_t column = 1; column < matrix[0].size(); ++column) {
            if (matrix[row][0] == 0 || matrix[0][column] == 0) {
                matrix[row][column] = 0;
            }
        }
    }
}

/// The lesson's method, with a choice of the row at which each loop starts. Unedited, both are 1.
Matrix edited(Matrix matrix, std::size_t mark_from, std::size_t sweep_from) {
    const bool clear_first_row = std::count(matrix[0].begin(), matrix[0].end(), 0) > 0;
    const bool clear_first_column =
        std::any_of(matrix.begin(), matrix.end(), [](const auto& cells) { return cells[0] == 0; });
    mark(matrix, mark_from);
    sweep(matrix, sweep_from);
    if (clear_first_row) {
        matrix[0].assign(matrix[0].size(), 0);
    }
    if (clear_first_column) {
        for (auto& cells : matrix) {
            cells[0] = 0;
        }
    }
    return matrix;
}

Matrix from_bits(std::size_t height, std::size_t width, unsigned bits) {
    Matrix matrix(height, std::vector<int>(width));
    for (std::size_t i = 0; i < height * width; ++i) {
        matrix[i / width][i % width] = static_cast<int>((bits >> i) & 1U);
    }
    return matrix;
}

std::string text_of(const Matrix& matrix, std::size_t row) {
    std::string text;
    if (row < matrix.size()) {
        for (const int value : matrix[row]) {
            text += std::to_string(value) + ' ';
        }
    }
    text.resize(10, ' ');
    return text;
}

/// Counts one suspect's wrong answers, and keeps the first.
class Record {
public:
    void judge(const Matrix& input, const Matrix& right, const Matrix& answer) {
        if (answer != right && ++wrong_ == 1) {
            input_ = input;
            answer_ = answer;
        }
    }

    void print(const std::string& suspect) const {
        std::cout << '\n' << suspect << ": " << wrong_ << " wrong\n";
        if (wrong_ > 0) {
            std::cout << "  input     right     wrong\n";
        }
        const Matrix right = by_the_contract(input_);
        for (std::size_t row = 0; row < input_.size(); ++row) {
            std::cout << "  " << text_of(input_, row) << text_of(right, row) << text_of(answer_, row) << '\n';
        }
    }

private:
    int wrong_ = 0;
    Matrix input_;
    Matrix answer_;
};

}  // namespace

int main() {
    Record yours;
    Record marking;
    Record sweeping;
    int tried = 0;
    for (std::size_t height = 1; height <= 4; ++height) {
        for (std::size_t width = 1; width <= 4; ++width) {
            for (unsigned bits = 0; bits < 1U << (height * width); ++bits) {
                const Matrix input = from_bits(height, width, bits);
                const Matrix right = by_the_contract(input);
                Matrix answer = input;
                life::spread_zeroes(answer);
                yours.judge(input, right, answer);
                marking.judge(input, right, edited(input, 0, 1));
                sweeping.judge(input, right, edited(input, 1, 0));
                ++tried;
            }
        }
    }
    std::cout << "All " << tried << " matrices of 0s and 1s, from 1x1 to 4x4:\n";
    yours.print("Your code");
    marking.print("Marking from row 0");
    sweeping.print("Sweeping from row 0");
}
