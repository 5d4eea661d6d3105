#pragma once

#include <string>
#include <utility>
#include <vector>

/// One generation. Everything beyond its edges is dead.
class Board {
public:
    /// All rows have the same length, with 'O' for a live cell and '.' for a dead one.
    explicit Board(std::vector<std::string> rows) : rows_(std::move(rows)) {}

    const std::vector<std::string>& rows() const { return rows_; }
    bool has_life() const;
    Board next() const;

private:
    bool is_alive(int x, int y) const;
    int live_neighbours(int x, int y) const;

    std::vector<std::string> rows_;
};
