#include <stdexcept>

#include <gtest/gtest.h>

#include "life/hourglass.hpp"

namespace life {
namespace {

/// A grid with the same value in every cell.
Grid filled(std::size_t rows, std::size_t columns, int value) {
    Grid grid(rows, std::vector<int>(columns, value));
    return grid;
}

TEST(Acceptance, EveryLevelGridGivesSevenTimesItsValue) {
    for (int value = -1000; value <= 1000; value += 125) {
        EXPECT_EQ(largest_hourglass(filled(4, 5, value)), 7 * value) << "every cell is " << value;
    }
}

TEST(Acceptance, SevenCellsAreAdded) {
    EXPECT_EQ(largest_hourglass({{256, 128, 64}, {32, 16, 8}, {4, 2, 1}}), 471);
}

TEST(Acceptance, TheBestOfSeveralIsChosen) {
    EXPECT_EQ(largest_hourglass({{1, 2, 3, 0}, {9, 1, 4, 9}, {2, 0, 1, 3}}), 13);
    EXPECT_EQ(largest_hourglass({{-9, -1, -1, -1, -9}, {0, 0, -2, 0, 0}, {-9, -1, -1, -1, -9}}), -8);
}

TEST(Acceptance, EveryCellOfAnOblongIsReached) {
    for (const Grid& zeroes : {filled(4, 7, 0), filled(7, 4, 0)}) {
        for (std::size_t row = 0; row < zeroes.size(); ++row) {
            for (std::size_t column = 0; column < zeroes[row].size(); ++column) {
                Grid grid = zeroes;
                grid[row][column] = 3;

                EXPECT_EQ(largest_hourglass(grid), 3) << "a lone 3 in row " << row << ", column " << column;
            }
        }
    }
}

TEST(Acceptance, SmallGridsAreRefused) {
    for (std::size_t side = 0; side < 3; ++side) {
        EXPECT_THROW(largest_hourglass(filled(side, 5, 1)), std::invalid_argument) << side << " rows";
        EXPECT_THROW(largest_hourglass(filled(5, side, 1)), std::invalid_argument) << side << " columns";
    }
}

}  // namespace
}  // namespace life
