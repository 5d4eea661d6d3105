#include "engines/quadtree.hpp"

#include <algorithm>

namespace life {
namespace {

constexpr Int128 too_many_cells = Int128{1} << 126;

/// A bit for each column, or each row, that has a live cell.
std::uint16_t occupied_lines(const Leaf& leaf, bool is_vertical) {
    unsigned occupied = 0;
    for (std::size_t y = 0; y < 16; ++y) {
        occupied |= is_vertical ? (leaf.row(y) != 0 ? 1U << y : 0U) : leaf.row(y);
    }
    return static_cast<std::uint16_t>(occupied);
}

Position narrowed(Int128 x, Int128 y) {
    return {static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
}

}  // namespace

Quadtree::Quadtree(std::vector<Leaf> leaves, std::vector<Branch> branches, Root root)
    : leaves_(std::move(leaves)), branches_(std::move(branches)), root_(root) {
    population_ = fold<Int128>(
        [](const Leaf& leaf) {
            int count = 0;
            for (std::size_t index = 0; index < 16; index += 4) {
                count += std::popcount(load_lanes<Word>(&leaf.rows[index]));
            }
            return count;
        },
        [](const std::array<Int128, 4>& parts, int /*level*/) {
            Int128 sum = 0;
            for (const Int128 part : parts) {
                sum += std::min(part, too_many_cells - sum);
            }
            return sum;
        });
    if (root_.id != 0) {
        const std::array edges{root_.left() + extreme(false, false), root_.top() + extreme(true, false),
                               root_.left() + extreme(false, true), root_.top() + extreme(true, true)};
        is_in_range_ = std::ranges::min(edges) >= INT64_MIN && std::ranges::max(edges) <= INT64_MAX &&
                       population_ < too_many_cells;
        bounds_ = {narrowed(edges[0], edges[1]), narrowed(edges[2], edges[3])};
    }
}

/// The first or the last row or column with a live cell. At each level it keeps only the squares that are
/// nearest that side.
Int128 Quadtree::extreme(bool is_vertical, bool is_far) const {
    std::vector<NodeId> nearest{root_.id};
    Int128 offset = 0;
    for (int level = root_.level; level > Leaf::level; --level) {
        std::array<std::vector<NodeId>, 2> halves;
        for (const NodeId id : nearest) {
            for (std::size_t corner = 0; corner < 4; ++corner) {
                if (const NodeId quarter = branches_[id].quarters[corner]; quarter != 0) {
                    halves[is_vertical ? corner / 2 : corner % 2].push_back(quarter);
                }
            }
        }
        const bool takes_second = is_far ? !halves[1].empty() : halves[0].empty();
        offset += takes_second ? Int128{1} << (level - 1) : 0;
        nearest = std::move(halves[takes_second ? 1 : 0]);
        std::ranges::sort(nearest);
        nearest.erase(std::unique(nearest.begin(), nearest.end()), nearest.end());
    }
    std::uint16_t occupied = 0;
    for (const NodeId id : nearest) {
        occupied |= occupied_lines(leaves_[id], is_vertical);
    }
    return offset + (is_far ? 15 - std::countl_zero(occupied) : std::countr_zero(occupied));
}

Quadtree::Square Quadtree::quarter_of(const Square& square, std::size_t corner) const {
    const Int128 half = Int128{1} << (square.level - 1);
    return {branches_[square.id].quarters[corner], square.level - 1,
            square.left + (corner % 2 == 1 ? half : 0), square.top + (corner / 2 == 1 ? half : 0)};
}

void Quadtree::for_each_square(const Square& square, const Area& window, int level,
                               const std::function<void(const Square&)>& visit) const {
    const Int128 side = Int128{1} << square.level;
    if (square.id == 0 || square.left > window.bottom_right.x || square.top > window.bottom_right.y ||
        square.left + side <= window.top_left.x || square.top + side <= window.top_left.y) {
        return;
    }
    if (square.level <= level && square.level < root_.level) {  // The root alone lies across the axes.
        return visit(square);
    }
    for (std::size_t corner = 0; corner < 4; ++corner) {
        for_each_square(quarter_of(square, corner), window, level, visit);
    }
}

void Quadtree::for_each_strip(const Area& window, const StripSink& sink) const {
    for_each_square(
        {root_.id, root_.level, root_.left(), root_.top()}, window, Leaf::level, [&](const Square& square) {
            for (std::size_t y = 0; y < 16; ++y) {
                if (const Word cells = leaves_[square.id].row(y); cells != 0) {
                    send_clipped(window,
                                 {narrowed(square.left & ~63, square.top + y), cells << (square.left & 63)},
                                 sink);
                }
            }
        });
}

void Quadtree::sample(const Area& window, int level, const std::function<void(Position)>& visit) const {
    const std::size_t side = std::size_t{1} << std::min(level, Leaf::level);
    for_each_square(
        {root_.id, root_.level, root_.left(), root_.top()}, window, std::max(level, Leaf::level),
        [&](Square square) {
            while (square.level > Leaf::level) {
                const Quarters& quarters = branches_[square.id].quarters;
                square =
                    quarter_of(square, static_cast<std::size_t>(
                                           std::ranges::find_if(quarters, [](NodeId id) { return id != 0; }) -
                                           quarters.begin()));
            }
            unsigned sampled = 0;  // The columns of this row of squares that have given their cell.
            for (std::size_t y = 0; y < 16; ++y) {
                sampled = y % side == 0 ? 0 : sampled;
                while (const unsigned cells = leaves_[square.id].row(y) & ~sampled) {
                    const auto x = static_cast<std::size_t>(std::countr_zero(cells));
                    visit(narrowed(square.left + x, square.top + y));
                    sampled |= ((1U << side) - 1) << (x / side * side);
                }
            }
        });
}

}  // namespace life
