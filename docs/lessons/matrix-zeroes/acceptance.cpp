#include <cstddef>
#include <limits>
#include <vector>

#include <gtest/gtest.h>

#include "life/zeroes.hpp"

namespace life {
namespace {

Matrix spread(Matrix matrix) {
    spread_zeroes(matrix);
    return matrix;
}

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

/// Counts up from 1, with a 0 wherever `zeroes` has a bit set.
Matrix numbered(std::size_t height, std::size_t width, unsigned zeroes) {
    Matrix matrix(height, std::vector<int>(width));
    for (std::size_t i = 0; i < height * width; ++i) {
        matrix[i / width][i % width] = ((zeroes >> i) & 1U) != 0 ? 0 : static_cast<int>(i + 1);
    }
    return matrix;
}

void expect_every_placing_of_zeroes(std::size_t height, std::size_t width) {
    for (unsigned zeroes = 0; zeroes < 1U << (height * width); ++zeroes) {
        const Matrix matrix = numbered(height, width, zeroes);
        ASSERT_EQ(spread(matrix), by_the_contract(matrix)) << "for " << testing::PrintToString(matrix);
    }
}

TEST(Acceptance, SquareMatrices) {
    expect_every_placing_of_zeroes(1, 1);
    expect_every_placing_of_zeroes(2, 2);
    expect_every_placing_of_zeroes(3, 3);
}

TEST(Acceptance, WideMatrices) {
    expect_every_placing_of_zeroes(1, 3);
    expect_every_placing_of_zeroes(2, 5);
}

TEST(Acceptance, TallMatrices) {
    expect_every_placing_of_zeroes(3, 1);
    expect_every_placing_of_zeroes(5, 2);
}

TEST(Acceptance, OnlyZeroSpreads) {
    const Matrix matrix{{-1, std::numeric_limits<int>::max()}, {std::numeric_limits<int>::min(), -1}};

    EXPECT_EQ(spread(matrix), matrix);
}

TEST(Acceptance, NoCells) {
    EXPECT_EQ(spread(Matrix{}), Matrix{});
    EXPECT_EQ(spread(Matrix(2)), Matrix(2));
}

}  // namespace
}  // namespace life
