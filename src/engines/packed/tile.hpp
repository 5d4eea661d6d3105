#pragma once

#include <array>

#include "engines/bits/bit_rule.hpp"
#include "life/cell.hpp"

namespace life {

/// 64x32 cells, a word to a row. Vector k holds rows k, k + 8, k + 16 and k + 24, so the rows above and
/// below them are simply vectors k - 1 and k + 1.
struct TileCells {
    static constexpr std::int64_t width = 64;
    static constexpr std::int64_t height = 32;

    static std::size_t index_of(std::int64_t y) { return static_cast<std::size_t>(y % 8 * 4 + y / 8); }
    LIFE_INLINE FourWords vector(std::size_t index) const { return load_lanes<FourWords>(&rows[4 * index]); }

    std::array<Word, 32> rows{};
};

/// The way to each of a tile's neighbours. The opposite of direction d is 7 - d.
constexpr std::array<Position, 8> directions{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Which neighbours a set of cells touches, a bit for each direction. It is given by its top row, all its
/// rows laid over one another, and its bottom row.
LIFE_INLINE inline unsigned touched_by(Word top, Word any_row, Word bottom) {
    return static_cast<unsigned>((top & 1) | (top != 0 ? 2 : 0) | top >> 63 << 2 | (any_row & 1) << 3 |
                                 any_row >> 63 << 4 | (bottom & 1) << 5 | (bottom != 0 ? 64 : 0) |
                                 bottom >> 63 << 7);
}

/// How a tile's new cells differ from those that they replace.
struct TileChange {
    bool is_any;
    unsigned touched;
};

/// Writes the generation after `middle`, whose neighbours are `around`, over `next`.
template <class Circuit>
LIFE_INLINE inline TileChange step_tile(const Circuit& circuit, const TileCells& middle,
                                        const std::array<const TileCells*, 8>& around, TileCells& next) {
    using Sum = BitSum<FourWords>;
    const auto sum_across = [](const TileCells* west, const TileCells* tile, const TileCells* east,
                               std::size_t index) LIFE_INLINE {
        const FourWords cells = tile->vector(index);
        return add_bits<FourWords>((cells + cells) | west->vector(index) >> 63, cells,
                                   cells >> 1 | east->vector(index) << 63);
    };
    const auto one_row_up = [](const FourWords& north, const FourWords& own) LIFE_INLINE {
        return FourWords{north[3], own[0], own[1], own[2]};
    };
    const auto one_row_down = [](const FourWords& own, const FourWords& south) LIFE_INLINE {
        return FourWords{own[1], own[2], own[3], south[0]};
    };
    const Sum first = sum_across(around[3], &middle, around[4], 0);
    const Sum last = sum_across(around[3], &middle, around[4], 7);
    const Sum north = sum_across(around[0], around[1], around[2], 7);
    const Sum south = sum_across(around[5], around[6], around[7], 0);
    const Sum under_last{one_row_down(first.ones, south.ones), one_row_down(first.twos, south.twos)};

    Sum above{one_row_up(north.ones, last.ones), one_row_up(north.twos, last.twos)};
    Sum level = first;
    FourWords changes{};
    FourWords change{};
    Word top_change = 0;
#pragma GCC unroll 8
    for (std::size_t index = 0; index < 8; ++index) {
        const Sum below = index < 6    ? sum_across(around[3], &middle, around[4], index + 1)
                          : index == 6 ? last
                                       : under_last;
        const FourWords cells = circuit(middle.vector(index), count_blocks(above, level, below));
        change = cells ^ next.vector(index);
        changes |= change;
        top_change = index == 0 ? change[0] : top_change;
        std::memcpy(&next.rows[4 * index], &cells, sizeof cells);
        above = level;
        level = below;
    }
    const Word any_change = changes[0] | changes[1] | changes[2] | changes[3];
    return {any_change != 0, touched_by(top_change, any_change, change[3])};
}

}  // namespace life
