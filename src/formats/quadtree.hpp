#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "system/wide.hpp"

namespace life::formats {

/// Squares made of four smaller squares, which may be shared, so that a few lines can stand for trillions
/// of cells. A node of level k has a side of 2^k. Each knows its population and bounds without expanding.
class Quadtree {
public:
    using Id = std::uint32_t;
    static constexpr Id empty = 0;
    static constexpr int highest_level = 120;

    struct Node {
        /// The live cells' bounds, from the node's own top-left, if it has any.
        Wide left = 0;
        Wide top = 0;
        Wide right = -1;
        Wide bottom = -1;
        /// It stops at the largest 64-bit number.
        std::uint64_t population = 0;
        /// Of a leaf: bit 8y + x is the cell (x, y).
        std::uint64_t cells = 0;
        /// NW, NE, SW, SE.
        std::array<Id, 4> children{};
        int level = 0;
    };

    /// The level is 3 at most.
    void add_leaf(int level, std::uint64_t cells);
    /// Each child is empty, or one level lower.
    void add_branch(int level, const std::array<Id, 4>& children);

    Id last() const { return static_cast<Id>(nodes_.size() - 1); }
    const Node& operator[](Id id) const { return nodes_[id]; }

    void for_each_cell(Id id, Wide left, Wide top, const std::function<void(Wide x, Wide y)>& visit) const;

private:
    std::vector<Node> nodes_{Node{}};
};

}  // namespace life::formats
