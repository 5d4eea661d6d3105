#include <algorithm>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>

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

/// The oracle: it lists the sum of every hourglass, and then takes the largest.
int by_listing_sums(const Grid& grid) {
    std::vector<int> sums;
    for (std::size_t y = 1; y + 1 < grid.size(); ++y) {
        for (std::size_t x = 1; x + 1 < grid[y].size(); ++x) {
            sums.push_back(grid[y - 1][x - 1] + grid[y - 1][x] + grid[y - 1][x + 1] + grid[y][x] +
                           grid[y + 1][x - 1] + grid[y + 1][x] + grid[y + 1][x + 1]);
        }
    }
    return *std::max_element(sums.begin(), sums.end());
}

std::string drawn(const Grid& grid) {
    std::string text = "for this grid:";
    for (const std::vector<int>& row : grid) {
        text += '\n';
        for (const int value : row) {
            const std::string number = std::to_string(value);
            text += std::string(6 - number.size(), ' ') + number;
        }
    }
    return text;
}

/// Every grid that comes of putting a 1 or a -1 in one cell of one of these.
std::vector<Grid> with_one_change(const std::vector<Grid>& grids) {
    std::vector<Grid> changed;
    for (const Grid& grid : grids) {
        const std::size_t columns = grid[0].size();
        for (std::size_t place = 0; place < grid.size() * columns; ++place) {
            for (const int value : {1, -1}) {
                changed.push_back(grid);
                changed.back()[place / columns][place % columns] = value;
            }
        }
    }
    return changed;
}

TEST(Acceptance, GridsOfNearlyAllZeroesAgreeWithTheOracle) {
    std::vector<Grid> grids{filled(3, 3, 0), filled(3, 4, 0), filled(4, 3, 0)};
    for (int changes = 1; changes <= 2; ++changes) {
        grids = with_one_change(grids);
        for (const Grid& grid : grids) {
            ASSERT_EQ(largest_hourglass(grid), by_listing_sums(grid)) << drawn(grid);
        }
    }
}

Grid random_grid(std::size_t rows, std::size_t columns, int least, int most, std::mt19937& random) {
    Grid grid = filled(rows, columns, least);
    for (std::vector<int>& row : grid) {
        for (int& value : row) {
            value += static_cast<int>(random() % (most - least + 1));
        }
    }
    return grid;
}

TEST(Acceptance, RandomGridsAgreeWithTheOracle) {
    std::mt19937 random(1970);
    for (const auto& [least, most] : {std::pair{-1, 1}, {-9, 0}, {-1000, 1000}, {-1000, -998}, {998, 1000}}) {
        for (std::size_t rows = 3; rows <= 7; ++rows) {
            for (std::size_t round = 0; round < 60; ++round) {
                const Grid grid = random_grid(rows, 3 + (round / 12), least, most, random);

                ASSERT_EQ(largest_hourglass(grid), by_listing_sums(grid)) << drawn(grid);
            }
        }
    }
}

}  // namespace
}  // namespace life
