#include "life/zeroes.hpp"

#include <gtest/gtest.h>

namespace life {
namespace {

/// What spread_zeroes makes of a copy of the matrix.
Matrix spread(Matrix matrix) {
    spread_zeroes(matrix);
    return matrix;
}

TEST(Zeroes, AZeroClearsItsRowAndColumnAndNothingElse) {
    EXPECT_EQ(spread({{1, 2}, {3, 0}}), (Matrix{{1, 0}, {0, 0}}));
}

TEST(Zeroes, AZeroInTheFirstRowSparesTheOtherColumns) {
    EXPECT_EQ(spread({{1, 0}, {2, 3}}), (Matrix{{0, 0}, {2, 0}}));
}

TEST(Zeroes, AZeroInTheFirstColumnSparesTheOtherRows) {
    EXPECT_EQ(spread({{1, 2}, {0, 3}}), (Matrix{{0, 2}, {0, 0}}));
}

TEST(Zeroes, AZeroInTheCornerClearsBothFirstLines) {
    EXPECT_EQ(spread({{0, 1}, {2, 3}}), (Matrix{{0, 0}, {0, 3}}));
}

TEST(Zeroes, EachZeroInARowClearsItsOwnColumn) {
    EXPECT_EQ(spread({{1, 2, 3}, {4, 0, 0}}), (Matrix{{1, 0, 0}, {0, 0, 0}}));
}

TEST(Zeroes, NegativeNumbersAreLeftAlone) {
    const Matrix matrix{{-1, -2}, {-3, -4}};

    EXPECT_EQ(spread(matrix), matrix);
}

TEST(Zeroes, AWideMatrixIsClearedToItsLastColumn) {
    EXPECT_EQ(spread({{1, 2, 3}, {4, 0, 5}}), (Matrix{{1, 0, 3}, {0, 0, 0}}));
}

TEST(Zeroes, ATallMatrixIsClearedToItsLastRow) {
    EXPECT_EQ(spread({{1, 2}, {3, 0}, {4, 5}}), (Matrix{{1, 0}, {0, 0}, {4, 0}}));
}

TEST(Zeroes, AMatrixWithNoCellsIsLeftAlone) {
    EXPECT_EQ(spread(Matrix{}), Matrix{});
    EXPECT_EQ(spread(Matrix(2)), Matrix(2));
}

}  // namespace
}  // namespace life
