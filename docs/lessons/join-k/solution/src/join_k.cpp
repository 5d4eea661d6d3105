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

struct Direction {
    int dx;
    int dy;
};

constexpr std::array directions{Direction{1, 0}, Direction{0, 1}, Direction{1, 1}, Direction{-1, 1}};

/// A clockwise turn makes the right-hand side the floor. Lines survive a turn, so only the fall is needed.
Rows slid_right(Rows rows) {
    for (std::string& row : rows) {
        std::erase(row, '.');
        row.insert(0, rows.size() - row.size(), '.');
    }
    return rows;
}

/// The length of the run of this colour that starts at (x, y), or 0 if none starts there.
int run_from(const Rows& rows, char colour, int x, int y, Direction direction) {
    if (at(rows, x - direction.dx, y - direction.dy) == colour) {
        return 0;  // Each run is walked only once, from its first piece.
    }
    int length = 0;
    while (at(rows, x + length * direction.dx, y + length * direction.dy) == colour) {
        ++length;
    }
    return length;
}

bool has_line(const Rows& rows, char colour, int k) {
    const int size = static_cast<int>(rows.size());
    for (const Direction direction : directions) {
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size; ++x) {
                if (run_from(rows, colour, x, y, direction) >= k) {
                    return true;
                }
            }
        }
    }
    return false;
}

}  // namespace

Winner winner_after_turn(const std::vector<std::string>& board, int k) {
    const Rows fallen = slid_right(board);
    const bool red = has_line(fallen, 'R', k);
    const bool blue = has_line(fallen, 'B', k);
    if (red) {
        return blue ? Winner::both : Winner::red;
    }
    return blue ? Winner::blue : Winner::neither;
}

}  // namespace life
