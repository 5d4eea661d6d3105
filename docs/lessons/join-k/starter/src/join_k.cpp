#include "life/join_k.hpp"

#include <array>
#include <string>
#include <vector>

namespace life {
namespace {

using Rows = std::vector<std::string>;

/// What is in column x of row y. Everywhere beyond the board is empty.
char at(const Rows& rows, int x, int y) {
    const int size = static_cast<int>(rows.size());
    return x >= 0 && x < size && y >= 0 && y < size ? rows[y][x] : '.';
}

}  // namespace

Winner winner_after_turn(const std::vector<std::string>& board, int k) {
    // Write a failing test first.
    return Winner::neither;
}

}  // namespace life
