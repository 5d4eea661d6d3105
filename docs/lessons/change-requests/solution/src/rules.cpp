#include "rules.hpp"

#include <stdexcept>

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

Rule::Rule(const std::string& name) {
    const auto slash = name.find("/S");
    if (!name.starts_with('B') || slash == std::string::npos) {
        throw std::invalid_argument("a rule looks like B3/S23");
    }
    births_ = name.substr(1, slash - 1);
    survivals_ = name.substr(slash + 2);
    if (births_.find_first_not_of("12345678") != std::string::npos ||
        survivals_.find_first_not_of("012345678") != std::string::npos) {
        throw std::invalid_argument("a rule has digits from 1 to 8 after B, and from 0 to 8 after S");
    }
}

bool Rule::lives(bool alive, int live_neighbours) const {
    const std::string& counts = alive ? survivals_ : births_;
    return counts.find(static_cast<char>('0' + live_neighbours)) != std::string::npos;
}

Board step(const Board& board, const Rule& rule) {
    Board next(board.rows(), board.columns());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            next.set(row, column,
                     rule.lives(board.is_alive(row, column), live_neighbours(board, row, column)));
        }
    }
    return next;
}
