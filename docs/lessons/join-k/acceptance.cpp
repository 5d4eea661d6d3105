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

std::string drawn(const Rows& board, int k) {
    const Rows fallen = after_falling(turned_clockwise(board));
    std::string text = "with k = " + std::to_string(k) +
                       ", for the board on the left, which turns and falls as on the right:";
    for (std::size_t y = 0; y < board.size(); ++y) {
        text += "\n  " + board[y] + "    " + fallen[y];
    }
    return text;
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
        const int k = 2 + static_cast<int>(random() % std::min<std::size_t>(board.size() - 1, 4));
        ASSERT_EQ(winner_after_turn(board, k), slow_winner(board, k)) << drawn(board, k);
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

TEST(Acceptance, EveryBoardOfOneOrTwoRows) {
    for (const auto& [size, boards] : {std::pair{1U, 3}, {2, 81}}) {
        for (int number = 0; number < boards; ++number) {
            Rows board(size);
            int digits = number;  // In base 3, with one digit for each place.
            for (std::size_t place = 0; place < board.size() * size; ++place, digits /= 3) {
                board[place / size] += ".RB"[digits % 3];
            }
            for (const int k : {1, 2, 3}) {
                ASSERT_EQ(winner_after_turn(board, k), slow_winner(board, k)) << drawn(board, k);
            }
        }
    }
}

/// Every full board that is blue but for one red line of k pieces. Random boards seldom have long lines.
std::vector<Rows> boards_with_one_line(int size, int k) {
    std::vector<Rows> boards;
    for (const auto& [dx, dy] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
        for (int start = 0; start < size * size; ++start) {
            const int last_x = (start % size) + ((k - 1) * dx);
            const int last_y = (start / size) + ((k - 1) * dy);
            if (last_x >= 0 && last_x < size && last_y < size) {
                Rows& board = boards.emplace_back(size, std::string(size, 'B'));
                for (int step = 0; step < k; ++step) {
                    board[last_y - (step * dy)][last_x - (step * dx)] = 'R';
                }
            }
        }
    }
    return boards;
}

TEST(Acceptance, ALineIsFoundWhereverItLies) {
    for (int size = 3; size <= 5; ++size) {
        for (int k = 2; k <= size; ++k) {
            for (const Rows& board : boards_with_one_line(size, k)) {
                ASSERT_EQ(winner_after_turn(board, k), slow_winner(board, k)) << drawn(board, k);
            }
        }
    }
}

}  // namespace
}  // namespace life
