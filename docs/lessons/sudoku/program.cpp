#include <iostream>

#include "life/sudoku.hpp"

namespace {

using life::Puzzle;

constexpr int most_guesses = 200000;

/// Tries each digit in the first blank, and takes it back if it leads nowhere.
bool solve(Puzzle& puzzle, std::size_t index, int& guesses) {
    if (index == 81) {
        return true;
    }
    char& cell = puzzle[index / 9][index % 9];
    if (cell != '.') {
        return solve(puzzle, index + 1, guesses);
    }
    for (char digit = '1'; digit <= '9' && guesses < most_guesses; ++digit) {
        cell = digit;
        ++guesses;
        if (life::is_valid(puzzle) && solve(puzzle, index + 1, guesses)) {
            return true;
        }
    }
    cell = '.';
    return false;
}

void draw_row(const std::string& row) {
    for (std::size_t column = 0; column < 9; ++column) {
        std::cout << (column % 3 == 0 ? "| " : "") << row[column] << ' ';
    }
    std::cout << "|   ";
}

void draw(const Puzzle& left, const Puzzle& right) {
    const std::string rule = "+-------+-------+-------+   +-------+-------+-------+\n";
    for (std::size_t row = 0; row < 9; ++row) {
        std::cout << (row % 3 == 0 ? rule : "");
        draw_row(left[row]);
        draw_row(right[row]);
        std::cout << '\n';
    }
    std::cout << rule;
}

}  // namespace

int main() {
    const Puzzle puzzle{"53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1",
                        "7...2...6", ".6....28.", "...419..5", "....8..79"};
    Puzzle answer = puzzle;
    int guesses = 0;
    const bool solved = solve(answer, 0, guesses);

    draw(puzzle, answer);
    std::cout << "Your is_valid judged " << guesses << " guesses. "
              << (solved ? "Solved!" : "No answer was found, though there is one.") << '\n';
}
