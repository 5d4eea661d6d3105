#include "board.hpp"

#include <iterator>

bool Board::has_life() const {
    for (const std::string& row : rows_) {
        if (row.find('O') != std::string::npos) {
            return true;
        }
    }
    return false;
}

Board Board::next() const {
    std::vector<std::string> rows = rows_;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const int count = live_neighbours(x, y);
            rows[y][x] = count == 3 || (count == 2 && is_alive(x, y)) ? 'O' : '.';
        }
    }
    return Board(std::move(rows));
}

bool Board::is_alive(int x, int y) const {
    return y >= 0 && y < std::ssize(rows_) && x >= 0 && x < std::ssize(rows_[y]) && rows_[y][x] == 'O';
}

int Board::live_neighbours(int x, int y) const {
    int count = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            if ((dx != 0 || dy != 0) && is_alive(x + dx, y + dy)) {
                ++count;
            }
        }
    }
    return count;
}
