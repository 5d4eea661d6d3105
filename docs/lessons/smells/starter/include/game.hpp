#pragma once

#include <istream>
#include <ostream>
#include <set>
#include <utility>

/// A rectangle of cells. The rows and columns on its four sides are part of it.
struct Bounds {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
};

/// Reads commands, and keeps the cells, and applies the rules, and draws the result.
class Game {
public:
    Game(std::istream& in, std::ostream& out) : in_(in), out_(out) {}

    /// Carries out each command until the input ends.
    void run();

    /// The row and the column of each live cell.
    std::set<std::pair<int, int>> cells;

private:
    bool is_alive(int row, int column) const;
    int live_neighbours(int row, int column) const;
    bool will_be_alive(int row, int column) const;

    /// The smallest rectangle that holds every live cell. There must be at least one.
    Bounds bounds() const;
    int area(const Bounds& box) const;

    std::istream& in_;
    std::ostream& out_;
    int generation_ = 0;
};
