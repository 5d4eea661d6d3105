#include <random>

#include <gtest/gtest.h>

#include "life/sudoku.hpp"

namespace life {
namespace {

struct Clue {
    std::size_t row;
    std::size_t column;
    char digit;
};

/// A puzzle that is blank but for these clues.
Puzzle with(const std::vector<Clue>& clues) {
    Puzzle puzzle(9, ".........");
    for (const Clue& clue : clues) {
        puzzle.at(clue.row).at(clue.column) = clue.digit;
    }
    return puzzle;
}

TEST(Acceptance, ABlankPuzzleIsValid) {
    EXPECT_TRUE(is_valid(with({})));
}

TEST(Acceptance, AFinishedPuzzleIsValid) {
    EXPECT_TRUE(is_valid({"123456789", "456789123", "789123456", "234567891", "567891234", "891234567",
                          "345678912", "678912345", "912345678"}));
}

TEST(Acceptance, APuzzleNeedNotBeSolvable) {
    Puzzle puzzle = with({{4, 8, '9'}});
    puzzle[0] = "12345678.";

    EXPECT_TRUE(is_valid(puzzle));
}

TEST(Acceptance, EveryPairOfCellsIsJudged) {
    for (std::size_t first = 0; first < 81; ++first) {
        for (std::size_t second = first + 1; second < 81; ++second) {
            const Clue a{first / 9, first % 9, '4'};
            const Clue b{second / 9, second % 9, '4'};
            const bool same_box = a.row / 3 == b.row / 3 && a.column / 3 == b.column / 3;
            const bool allowed = a.row != b.row && a.column != b.column && !same_box;

            ASSERT_EQ(is_valid(with({a, b})), allowed)
                << "4s at (" << a.row << ", " << a.column << ") and (" << b.row << ", " << b.column << ")";
        }
    }
}

TEST(Acceptance, EveryDigitIsRemembered) {
    for (char digit = '1'; digit <= '9'; ++digit) {
        const char other = digit == '1' ? '2' : '1';

        EXPECT_FALSE(is_valid(with({{3, 0, digit}, {3, 4, other}, {3, 8, digit}}))) << digit << " in a row";
        EXPECT_FALSE(is_valid(with({{0, 3, digit}, {4, 3, other}, {8, 3, digit}})))
            << digit << " in a column";
        EXPECT_FALSE(is_valid(with({{3, 6, digit}, {4, 7, other}, {5, 8, digit}}))) << digit << " in a box";
    }
}

/// The oracle: it compares every clue with every other. No two may be in the same cell.
bool by_comparing_pairs(const std::vector<Clue>& clues) {
    for (const Clue& a : clues) {
        for (const Clue& b : clues) {
            const bool same_box = a.row / 3 == b.row / 3 && a.column / 3 == b.column / 3;
            if (&a != &b && a.digit == b.digit && (a.row == b.row || a.column == b.column || same_box)) {
                return false;
            }
        }
    }
    return true;
}

std::string drawn(const std::vector<Clue>& clues) {
    std::string text = "for this puzzle:";
    for (const std::string& row : with(clues)) {
        text += "\n  " + row.substr(0, 3) + " " + row.substr(3, 3) + " " + row.substr(6);
    }
    return text;
}

TEST(Acceptance, EveryPairOfDigitsIsJudged) {
    for (char first = '1'; first <= '9'; ++first) {
        for (char second = '1'; second <= '9'; ++second) {
            // It shares with (1, 2) a row, a column, a box, or nothing.
            for (const Clue& other : {Clue{1, 7, second}, {6, 2, second}, {2, 0, second}, {3, 3, second}}) {
                const std::vector<Clue> clues{{1, 2, first}, other};

                ASSERT_EQ(is_valid(with(clues)), by_comparing_pairs(clues)) << drawn(clues);
            }
        }
    }
}

/// Some cells of a finished puzzle. One of them is then given any digit, which may or may not spoil it.
std::vector<Clue> random_clues(std::size_t count, std::mt19937& random) {
    const std::size_t shift = random() % 9;
    std::vector<Clue> clues;
    for (std::size_t place = 0; place < 81; ++place) {
        const std::size_t row = place / 9;
        const std::size_t column = place % 9;
        if (random() % (81 - place) < count - clues.size()) {
            clues.push_back({row, column, "123456789"[((3 * row) + (row / 3) + column + shift) % 9]});
        }
    }
    Clue& changed = clues[random() % count];
    changed.digit = "123456789"[random() % 9];
    return clues;
}

TEST(Acceptance, RandomPuzzlesAgreeWithTheOracle) {
    std::mt19937 random(1970);
    for (std::size_t count = 3; count <= 81; ++count) {
        for (std::size_t round = 0; round < 400 / count; ++round) {
            const std::vector<Clue> clues = random_clues(count, random);

            ASSERT_EQ(is_valid(with(clues)), by_comparing_pairs(clues)) << drawn(clues);
        }
    }
}

}  // namespace
}  // namespace life
