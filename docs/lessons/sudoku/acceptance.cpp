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

}  // namespace
}  // namespace life
