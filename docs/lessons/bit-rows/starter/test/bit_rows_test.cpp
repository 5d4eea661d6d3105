#include "life/bit_rows.hpp"

#include <random>

#include <gtest/gtest.h>

namespace life {
namespace {

/// 1 for a live cell, and 0 for one that is dead or beyond the edge.
int cell_at(const Rows& rows, int x, int y) {
    const bool is_inside = x >= 0 && x < 64 && y >= 0 && y < std::ssize(rows);
    return is_inside ? static_cast<int>((rows[y] >> x) & 1U) : 0;
}

/// The oracle: Life, one cell at a time.
[[maybe_unused]] Rows slow_next_board(const Rows& rows) {
    Rows next(rows.size());
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < 64; ++x) {
            int count = -cell_at(rows, x, y);  // The loops below count the cell itself.
            for (const int dy : {-1, 0, 1}) {
                for (const int dx : {-1, 0, 1}) {
                    count += cell_at(rows, x + dx, y + dy);
                }
            }
            if (count == 3 || (count == 2 && cell_at(rows, x, y) == 1)) {
                next[y] |= std::uint64_t{1} << x;
            }
        }
    }
    return next;
}

/// A board with about half its cells alive. The same seed always gives the same board.
[[maybe_unused]] Rows random_board(unsigned seed, std::size_t height) {
    std::mt19937 random(seed);
    Rows rows(height);
    for (std::uint64_t& row : rows) {
        row = random();  // 32 bits at a time.
        row = (row << 32) | random();
    }
    return rows;
}

// Your tests go here.

}  // namespace
}  // namespace life
