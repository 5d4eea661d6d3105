#include <algorithm>
#include <cstddef>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "life/join_k.hpp"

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

void expect_winner(const Rows& board, int k, Winner expected) {
    EXPECT_EQ(winner_after_turn(board, k), expected) << testing::PrintToString(board) << " with k = " << k;
}

TEST(Acceptance, AtLeastKInARow) {
    expect_winner({"...", "...", "RRR"}, 3, Winner::red);
    expect_winner({"...", "...", "RRR"}, 2, Winner::red);
    expect_winner({"...", "...", ".RR"}, 3, Winner::neither);
    expect_winner({"...", "...", "RBR"}, 2, Winner::neither);
}

TEST(Acceptance, BlueAndBoth) {
    expect_winner({"..", "BB"}, 2, Winner::blue);
    expect_winner({"RR", "BB"}, 2, Winner::both);
}

TEST(Acceptance, EveryDirection) {
    expect_winner({".R", ".R"}, 2, Winner::red);
    expect_winner({"RB", ".R"}, 2, Winner::red);
    expect_winner({".R", "RB"}, 2, Winner::red);
}

TEST(Acceptance, TheTurnAndTheFall) {
    expect_winner({"...", "...", "R.R"}, 2, Winner::red);
    expect_winner({"R..", "R..", "RBB"}, 3, Winner::neither);
}

TEST(Acceptance, RandomBoards) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 1500; ++trial) {
        const Rows board = random_board(random, 2 + trial / 250);
        const int k = 2 + static_cast<int>(random() % 4);
        ASSERT_EQ(winner_after_turn(board, k), slow_winner(board, k))
            << testing::PrintToString(board) << " with k = " << k;
    }
}

TEST(Acceptance, TheEndsOfK) {
    expect_winner({"R"}, 1, Winner::red);
    expect_winner({"."}, 1, Winner::neither);
    expect_winner({"RR", "RR"}, 3, Winner::neither);
}

TEST(Acceptance, AFullSizeBoard) {
    Rows board(50, std::string(50, '.'));
    for (std::size_t y = 0; y < board.size(); ++y) {
        board[y].replace(0, y + 1, 'R' + std::string(y, 'B'));
    }
    EXPECT_EQ(winner_after_turn(board, 50), Winner::red) << "red falls into the long diagonal of 50 rows";
}

}  // namespace
}  // namespace life
