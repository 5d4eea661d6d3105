#include "life/hourglass.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

namespace life {
namespace {

/// A grid with the same value in every cell.
Grid filled(std::size_t rows, std::size_t columns, int value) {
    Grid grid(rows, std::vector<int>(columns, value));
    return grid;
}

TEST(Hourglass, TheLargestSumMayBeNegative) {
    EXPECT_EQ(largest_hourglass(filled(3, 3, -1)), -7);
}

TEST(Hourglass, AddsTheTopTheWaistAndTheBottom) {
    const Grid powers_of_two{{1, 2, 4}, {8, 16, 32}, {64, 128, 256}};

    EXPECT_EQ(largest_hourglass(powers_of_two), 1 + 2 + 4 + 16 + 64 + 128 + 256);
}

TEST(Hourglass, ReachesEveryCorner) {
    for (const std::size_t row : {0U, 3U}) {
        for (const std::size_t column : {0U, 3U}) {
            Grid grid = filled(4, 4, 0);
            grid[row][column] = 5;

            EXPECT_EQ(largest_hourglass(grid), 5) << "with the 5 in row " << row << ", column " << column;
        }
    }
}

TEST(Hourglass, CrossesAWideGrid) {
    Grid grid = filled(3, 4, 0);
    grid[0][3] = 5;

    EXPECT_EQ(largest_hourglass(grid), 5);
}

TEST(Hourglass, DescendsATallGrid) {
    Grid grid = filled(4, 3, 0);
    grid[3][0] = 5;

    EXPECT_EQ(largest_hourglass(grid), 5);
}

TEST(Hourglass, TakesValuesAtBothLimits) {
    EXPECT_EQ(largest_hourglass(filled(3, 3, 1000)), 7000);
    EXPECT_EQ(largest_hourglass(filled(3, 3, -1000)), -7000);
}

TEST(Hourglass, RefusesAGridThatIsTooSmall) {
    EXPECT_THROW(largest_hourglass(filled(2, 3, 1)), std::invalid_argument);
    EXPECT_THROW(largest_hourglass(filled(3, 2, 1)), std::invalid_argument);
    EXPECT_THROW(largest_hourglass(Grid{}), std::invalid_argument);
}

}  // namespace
}  // namespace life
