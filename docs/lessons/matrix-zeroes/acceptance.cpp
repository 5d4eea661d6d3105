#include <array>
#include <cstddef>
#include <limits>
#include <random>
#include <utility>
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

/// About one cell in six is 0. Some of the others are numbers that code might mistake for its own marker.
Matrix random_matrix(std::size_t height, std::size_t width, std::mt19937& random) {
    const std::array others{
        1, -1, 2, 65536, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
    Matrix matrix(height, std::vector<int>(width));
    for (auto& cells : matrix) {
        for (int& cell : cells) {
            cell = random() % 6 == 0 ? 0 : others[random() % others.size()];
        }
    }
    return matrix;
}

TEST(Acceptance, RandomMatricesOfEveryShape) {
    std::mt19937 random(1970);
    for (std::size_t height = 1; height <= 5; ++height) {
        for (std::size_t width = 1; width <= 5; ++width) {
            for (int round = 0; round < 30; ++round) {
                const Matrix matrix = random_matrix(height, width, random);

                ASSERT_EQ(spread(matrix), by_the_contract(matrix))
                    << "for " << testing::PrintToString(matrix);
            }
        }
    }
}

// Markers that are kept in the bits of one number run out after 32 or 64 rows or columns.
TEST(Acceptance, ALoneZeroAnywhereInALongMatrix) {
    for (const auto& [height, width] : {std::pair{2U, 70U}, {70, 2}}) {
        for (std::size_t place = 0; place < 140; ++place) {
            Matrix matrix(height, std::vector<int>(width, 1));
            matrix[place / width][place % width] = 0;

            ASSERT_TRUE(spread(matrix) == by_the_contract(matrix))
                << "for " << height << " rows of " << width << " ones, with a 0 at [" << place / width << "]["
                << place % width << "]: only that row and that column should be cleared";
        }
    }
}

}  // namespace
}  // namespace life
