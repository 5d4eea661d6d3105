#include <cstddef>
#include <limits>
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

}  // namespace
}  // namespace life
