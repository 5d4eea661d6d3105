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

// Your tests go here.

}  // namespace
}  // namespace life
