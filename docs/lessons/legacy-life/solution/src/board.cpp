#include "board.hpp"

#include <algorithm>

int Board::population() const {
    int count = 0;
    for (const std::vector<bool>& row : rows_) {
        count += static_cast<int>(std::count(row.begin(), row.end(), true));
    }
    return count;
}

Board Board::next() const {
    Board board(width_, height_);
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            const int count = live_neighbours(x, y);
            if (count == 3 || (count == 2 && is_alive(x, y))) {
                board.set_alive(x, y);
            }
        }
    }
    return board;
}

/// A quirk that is kept on purpose: the left and right edges join, but the top and bottom do not.
bool Board::is_alive_on_cylinder(int x, int y) const {
    return y >= 0 && y < height_ && is_alive((x + width_) % width_, y);
}

int Board::live_neighbours(int x, int y) const {
    int count = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            if ((dx != 0 || dy != 0) && is_alive_on_cylinder(x + dx, y + dy)) {
                ++count;
            }
        }
    }
    return count;
}
