#include "life/join_k.hpp"

#include <algorithm>
#include <cstddef>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

namespace life {
namespace {

using Rows = std::vector<std::string>;

/// A square board on which about half the places are empty.
Rows random_board(std::mt19937& random, std::size_t size) {
    const std::string choices = "..RB";
    Rows rows(size, std::string(size, '.'));
    for (std::string& row : rows) {
        for (char& place : row) {
            place = choices[random() % choices.size()];
        }
    }
    return rows;
}

/// Every row, column and diagonal as a string, with a space after each.
std::string all_lines(const Rows& rows) {
    const std::size_t size = rows.size();
    Rows lines(6 * size);
    for (std::size_t y = 0; y < size; ++y) {
        for (std::size_t x = 0; x < size; ++x) {
            lines[y] += rows[y][x];
            lines[size + x] += rows[y][x];
            lines[2 * size + x + y] += rows[y][x];  // Along one diagonal, x + y stays the same,
            lines[5 * size + x - y] += rows[y][x];  // and along the other, x - y does.
        }
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line + ' ';
    }
    return text;
}

Rows turned_clockwise(const Rows& rows) {
    Rows turned = rows;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows.size(); ++x) {
            turned[x][rows.size() - 1 - y] = rows[y][x];  // The top row becomes the right-hand column.
        }
    }
    return turned;
}

Rows after_falling(Rows rows) {
    for (std::size_t pass = 0; pass < rows.size(); ++pass) {
        for (std::size_t y = 1; y < rows.size(); ++y) {
            for (std::size_t x = 0; x < rows.size(); ++x) {
                if (rows[y][x] == '.') {
                    std::swap(rows[y][x], rows[y - 1][x]);  // What is above a gap drops by one place.
                }
            }
        }
    }
    return rows;
}

Winner slow_winner(const Rows& board, int k) {
    const std::string lines = all_lines(after_falling(turned_clockwise(board)));
    const bool red = lines.find(std::string(k, 'R')) != std::string::npos;
    const bool blue = lines.find(std::string(k, 'B')) != std::string::npos;
    if (red) {
        return blue ? Winner::both : Winner::red;
    }
    return blue ? Winner::blue : Winner::neither;
}

TEST(JoinK, KInARowWin) {
    EXPECT_EQ(winner_after_turn({"...", "...", "RRR"}, 3), Winner::red);
}

TEST(JoinK, MoreThanKWinToo) {
    EXPECT_EQ(winner_after_turn({"...", "...", "RRR"}, 2), Winner::red);
}

TEST(JoinK, AShortOrBrokenLineDoesNotWin) {
    EXPECT_EQ(winner_after_turn({"...", "...", ".RR"}, 3), Winner::neither);
    EXPECT_EQ(winner_after_turn({"...", "...", "RBR"}, 2), Winner::neither);
}

TEST(JoinK, BlueCanWinAloneOrWithRed) {
    EXPECT_EQ(winner_after_turn({"..", "BB"}, 2), Winner::blue);
    EXPECT_EQ(winner_after_turn({"RR", "BB"}, 2), Winner::both);
}

TEST(JoinK, ALineMayRunDownOrAlongEitherDiagonal) {
    EXPECT_EQ(winner_after_turn({".R", ".R"}, 2), Winner::red);
    EXPECT_EQ(winner_after_turn({"RB", ".R"}, 2), Winner::red);
    EXPECT_EQ(winner_after_turn({".R", "RB"}, 2), Winner::red);
}

TEST(Oracle, TurnsAndDropsAsWorkedOnPaper) {
    EXPECT_EQ(turned_clockwise({"R..", "BR.", "BBR"}), (Rows{"BBR", "BR.", "R.."}));
    EXPECT_EQ(after_falling({"BBR", "BR.", "R.."}), (Rows{"B..", "BB.", "RRR"}));
    EXPECT_EQ(slow_winner({"R..", "BR.", "BBR"}, 3), Winner::red);
}

TEST(JoinK, AgreesWithTheOracleOnRandomBoards) {
    std::mt19937 random(2010);
    for (int trial = 0; trial < 1000; ++trial) {
        const Rows board = random_board(random, 2 + trial / 200);
        const int k = 2 + static_cast<int>(random() % 3);
        ASSERT_EQ(winner_after_turn(board, k), slow_winner(board, k))
            << testing::PrintToString(board) << " with k = " << k;
    }
}

TEST(JoinK, FallingCanMakeALine) {
    EXPECT_EQ(winner_after_turn({"...", "...", "R.R"}, 2), Winner::red);
}

TEST(JoinK, FallingCanBreakALine) {
    EXPECT_EQ(winner_after_turn({"R..", "R..", "RBB"}, 3), Winner::neither);
}

TEST(JoinK, OnePieceIsALineOfOne) {
    EXPECT_EQ(winner_after_turn({"R"}, 1), Winner::red);
    EXPECT_EQ(winner_after_turn({"."}, 1), Winner::neither);
}

TEST(JoinK, NobodyHasALineLongerThanTheBoard) {
    EXPECT_EQ(winner_after_turn({"RR", "RR"}, 3), Winner::neither);
}

TEST(JoinK, ALineMayCrossAFullSizeBoard) {
    Rows board(50, std::string(50, '.'));
    board.back() = std::string(50, 'B');

    EXPECT_EQ(winner_after_turn(board, 50), Winner::blue);
}

}  // namespace
}  // namespace life
