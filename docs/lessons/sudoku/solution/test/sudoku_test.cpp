#include "life/sudoku.hpp"

#include <gtest/gtest.h>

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

TEST(Sudoku, ADigitMayRepeatInAnotherRowColumnAndBox) {
    EXPECT_TRUE(is_valid(with({{1, 4, '4'}, {5, 0, '4'}})));
}

TEST(Sudoku, BlanksAreNotRepeats) {
    EXPECT_TRUE(is_valid(with({})));
}

TEST(Sudoku, DifferentDigitsMayShareARow) {
    Puzzle puzzle = with({});
    puzzle[0] = "123456789";

    EXPECT_TRUE(is_valid(puzzle));
}

TEST(Sudoku, ADigitMayNotRepeatInARow) {
    EXPECT_FALSE(is_valid(with({{1, 2, '5'}, {1, 6, '5'}})));
}

TEST(Sudoku, ADigitMayNotRepeatInAColumn) {
    EXPECT_FALSE(is_valid(with({{2, 1, '5'}, {6, 1, '5'}})));
}

TEST(Sudoku, ADigitMayNotRepeatInABox) {
    EXPECT_FALSE(is_valid(with({{0, 5, '5'}, {2, 3, '5'}})));
}

TEST(Sudoku, BoxesEndAfterThreeCells) {
    EXPECT_TRUE(is_valid(with({{0, 2, '5'}, {1, 3, '5'}})));
    EXPECT_TRUE(is_valid(with({{2, 0, '5'}, {3, 1, '5'}})));
}

TEST(Sudoku, TheFirstAndLastCellsAreChecked) {
    EXPECT_FALSE(is_valid(with({{0, 0, '5'}, {0, 4, '5'}})));
    EXPECT_FALSE(is_valid(with({{8, 4, '5'}, {8, 8, '5'}})));
}

TEST(Sudoku, EveryDigitIsChecked) {
    for (char digit = '1'; digit <= '9'; ++digit) {
        EXPECT_FALSE(is_valid(with({{1, 2, digit}, {1, 6, digit}}))) << "with two of " << digit;
    }
}

TEST(Sudoku, ARepeatIsFoundAcrossAnotherDigit) {
    EXPECT_FALSE(is_valid(with({{1, 2, '5'}, {1, 4, '3'}, {1, 6, '5'}}))) << "in a row";
    EXPECT_FALSE(is_valid(with({{2, 1, '5'}, {4, 1, '3'}, {6, 1, '5'}}))) << "in a column";
    EXPECT_FALSE(is_valid(with({{0, 0, '5'}, {1, 1, '3'}, {2, 2, '5'}}))) << "in a box";
}

}  // namespace
}  // namespace life
