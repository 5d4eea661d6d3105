#include "life/transpose.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

namespace life {
namespace {

/// What transpose makes of a copy of the matrix.
Matrix transposed(Matrix matrix) {
    transpose(matrix);
    return matrix;
}

TEST(Transpose, RowsBecomeColumns) {
    EXPECT_EQ(transposed({{1, 2}, {3, 4}}), (Matrix{{1, 3}, {2, 4}}));
}

TEST(Transpose, EveryPairChangesPlaces) {
    EXPECT_EQ(transposed({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}), (Matrix{{1, 4, 7}, {2, 5, 8}, {3, 6, 9}}));
}

TEST(Transpose, OneCellStaysAsItIs) {
    EXPECT_EQ(transposed({{7}}), Matrix{{7}});
}

TEST(Transpose, AMatrixWithNoRowsStaysAsItIs) {
    EXPECT_EQ(transposed(Matrix{}), Matrix{});
}

TEST(Transpose, RefusesAWideMatrix) {
    EXPECT_THROW(transposed({{1, 2}}), std::invalid_argument);
}

TEST(Transpose, RefusesATallMatrix) {
    EXPECT_THROW(transposed({{1}, {2}}), std::invalid_argument);
}

TEST(Transpose, RefusesAnUnevenLastRowAndChangesNothing) {
    const Matrix before{{1, 2}, {3, 4, 5}};
    Matrix matrix = before;

    EXPECT_THROW(transpose(matrix), std::invalid_argument);

    EXPECT_EQ(matrix, before);
}

}  // namespace
}  // namespace life
