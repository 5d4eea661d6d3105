#pragma once

#include <vector>

/// One generation.
class Board {
public:
    Board(int width, int height) : width_(width), height_(height), rows_(height, std::vector<bool>(width)) {}

    int width() const { return width_; }
    int height() const { return height_; }
    int population() const;

    /// For these two, the cell must be on the board.
    bool is_alive(int x, int y) const { return rows_[y][x]; }
    void set_alive(int x, int y) { rows_[y][x] = true; }

    Board next() const;

private:
    bool is_alive_on_cylinder(int x, int y) const;
    int live_neighbours(int x, int y) const;

    int width_;
    int height_;
    std::vector<std::vector<bool>> rows_;
};
