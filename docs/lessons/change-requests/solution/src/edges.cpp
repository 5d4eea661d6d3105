#include "edges.hpp"

#include <algorithm>
#include <stdexcept>

namespace {

/// A copy of a rectangle. It may reach beyond the board, and is dead there.
Board part_of(const Board& board, int top, int left, int rows, int columns) {
    Board part(rows, columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            part.set(row, column, board.is_alive(top + row, left + column));
        }
    }
    return part;
}

/// The board inside a margin of one cell, which repeats the opposite side.
Board with_wrapped_margin(const Board& board) {
    const int rows = board.rows();
    const int columns = board.columns();
    Board larger(rows + 2, columns + 2);
    if (rows == 0 || columns == 0) {
        return larger;
    }
    for (int row = -1; row <= rows; ++row) {
        for (int column = -1; column <= columns; ++column) {
            larger.set(row + 1, column + 1,
                       board.is_alive((row + rows) % rows, (column + columns) % columns));
        }
    }
    return larger;
}

/// The smallest rectangle that holds every live cell.
Board trimmed(const Board& board) {
    int top = board.rows();
    int left = board.columns();
    int bottom = -1;
    int right = -1;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (board.is_alive(row, column)) {
                top = std::min(top, row);
                left = std::min(left, column);
                bottom = std::max(bottom, row);
                right = std::max(right, column);
            }
        }
    }
    return bottom < 0 ? Board(0, 0) : part_of(board, top, left, bottom - top + 1, right - left + 1);
}

class DeadEdges : public Edges {
public:
    Board advance(const Board& board, const Rule& rule) const override { return step(board, rule); }
};

class WrappedEdges : public Edges {
public:
    Board advance(const Board& board, const Rule& rule) const override {
        return part_of(step(with_wrapped_margin(board), rule), 1, 1, board.rows(), board.columns());
    }
};

/// A pattern spreads by at most one cell in a generation, so a margin of one is as good as infinity.
class InfiniteEdges : public Edges {
public:
    Board advance(const Board& board, const Rule& rule) const override {
        return trimmed(step(part_of(board, -1, -1, board.rows() + 2, board.columns() + 2), rule));
    }
};

}  // namespace

std::unique_ptr<Edges> edges_named(const std::string& name) {
    if (name == "dead") {
        return std::make_unique<DeadEdges>();
    }
    if (name == "wrapped") {
        return std::make_unique<WrappedEdges>();
    }
    if (name == "infinite") {
        return std::make_unique<InfiniteEdges>();
    }
    throw std::invalid_argument("there are no edges called " + name);
}
