#include "rules.hpp"

namespace {

int live_neighbours(const Board& board, int row, int column) {
    int count = 0;
    for (int down = -1; down <= 1; ++down) {
        for (int across = -1; across <= 1; ++across) {
            const bool is_itself = down == 0 && across == 0;
            if (!is_itself && board.is_alive(row + down, column + across)) {
                ++count;
            }
        }
    }
    return count;
}

}  // namespace

bool lives(bool alive, int live_neighbours) {
    return live_neighbours == 3 || (alive && live_neighbours == 2);
}

Board step(const Board& board) {
    Board next(board.rows(), board.columns());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            next.set(row, column, lives(board.is_alive(row, column), live_neighbours(board, row, column)));
        }
    }
    return next;
}
