#pragma once

#include <cstddef>
#include <vector>

/// A rectangle of cells, all dead at first. Rows and columns count from 0 at the top-left.
class Board {
public:
    Board(int rows, int columns)
        : rows_(rows), columns_(columns), cells_(static_cast<std::size_t>(rows) * columns) {}

    int rows() const { return rows_; }
    int columns() const { return columns_; }

    /// Accepts any position. Cells beyond the edges are dead.
    bool is_alive(int row, int column) const {
        return row >= 0 && row < rows_ && column >= 0 && column < columns_ && cells_.at(index(row, column));
    }

    /// The position must be on the board.
    void set(int row, int column, bool alive) { cells_.at(index(row, column)) = alive; }

private:
    std::size_t index(int row, int column) const {
        return (static_cast<std::size_t>(row) * columns_) + column;
    }

    int rows_;
    int columns_;
    std::vector<bool> cells_;
};
