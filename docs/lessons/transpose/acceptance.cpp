#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <numeric>
#include <random>
#include <stdexcept>
#include <vector>

#include <gtest/gtest.h>

#include "life/transpose.hpp"

namespace life {
namespace {

void expect_refused(const Matrix& before) {
    Matrix matrix = before;
    EXPECT_THROW(transpose(matrix), std::invalid_argument) << "for " << testing::PrintToString(before);
    EXPECT_EQ(matrix, before);
}

TEST(Acceptance, RowsBecomeColumns) {
    for (std::size_t size = 1; size <= 9; ++size) {
        Matrix matrix(size, std::vector<int>(size));
        Matrix expected = matrix;
        for (std::size_t i = 0; i < size * size; ++i) {
            matrix[i / size][i % size] = static_cast<int>(i + 1);
            expected[i % size][i / size] = static_cast<int>(i + 1);
        }
        transpose(matrix);
        ASSERT_EQ(matrix, expected) << "with " << size << " rows";
    }
}

TEST(Acceptance, AnyValues) {
    const int least = std::numeric_limits<int>::min();
    const int most = std::numeric_limits<int>::max();
    Matrix matrix{{0, least}, {most, -1}};
    transpose(matrix);
    EXPECT_EQ(matrix, (Matrix{{0, most}, {least, -1}}));
}

TEST(Acceptance, NoRows) {
    Matrix matrix;
    transpose(matrix);
    EXPECT_EQ(matrix, Matrix{});
}

TEST(Acceptance, WideOrTall) {
    expect_refused({{1, 2, 3}, {4, 5, 6}});
    expect_refused({{1, 2}, {3, 4}, {5, 6}});
    expect_refused(Matrix(1));
}

TEST(Acceptance, UnevenRows) {
    expect_refused({{1, 2}, {3, 4, 5}});
    expect_refused({{1, 2, 3}, {4, 5}, {6, 7, 8}});
    expect_refused({{1, 2, 3}, {4, 5, 6}, {7, 8}});
}

Matrix by_the_contract(const Matrix& matrix) {
    Matrix columns(matrix.size());
    for (const std::vector<int>& row : matrix) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            columns[column].push_back(row[column]);
        }
    }
    return columns;
}

/// Its values repeat, and some are 0 or at the ends of the range.
Matrix random_square(std::size_t size, std::mt19937& random) {
    const std::array choices{0, 1, -1, 2, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
    Matrix matrix(size, std::vector<int>(size));
    for (std::vector<int>& row : matrix) {
        for (int& value : row) {
            value = choices[random() % choices.size()];
        }
    }
    return matrix;
}

TEST(Acceptance, RandomSquares) {
    std::mt19937 random(1970);
    for (std::size_t round = 0; round < 600; ++round) {
        const Matrix before = random_square(1 + (round / 100), random);
        Matrix matrix = before;

        transpose(matrix);

        ASSERT_EQ(matrix, by_the_contract(before)) << "for " << testing::PrintToString(before);
    }
}

/// A matrix for every way to have up to four rows of up to four cells, but for the squares. Fewest rows
/// first.
std::vector<Matrix> every_other_shape() {
    std::vector<Matrix> shapes{{}};
    for (std::size_t index = 0; shapes[index].size() < 4; ++index) {
        for (std::size_t length = 0; length <= 4; ++length) {
            std::vector<int> row(length);
            std::iota(row.begin(), row.end(), (10 * static_cast<int>(shapes[index].size())) + 1);
            shapes.push_back(shapes[index]);
            shapes.back().push_back(row);
        }
    }
    std::erase_if(shapes, [](const Matrix& matrix) {
        return std::all_of(matrix.begin(), matrix.end(),
                           [&](const auto& row) { return row.size() == matrix.size(); });
    });
    return shapes;
}

TEST(Acceptance, EveryOtherShapeIsRefusedAndLeftAlone) {
    for (const Matrix& before : every_other_shape()) {
        Matrix matrix = before;

        ASSERT_THROW(transpose(matrix), std::invalid_argument) << "for " << testing::PrintToString(before);
        ASSERT_EQ(matrix, before) << "it was refused, so it should not have changed";
    }
}

}  // namespace
}  // namespace life
