#pragma once

#include <array>

#include "engines/bits/bit_rule.hpp"
#include "engines/leaf.hpp"

namespace life {

/// The middle of four leaves (NW, NE, SW, SE), up to 8 generations later. No cell outside them can reach
/// it in that time.
template <class Circuit>
LIFE_INLINE inline Leaf middle_after(const Circuit& circuit, const std::array<const Leaf*, 4>& leaves,
                                     int generations) {
    // Vector k holds rows k, k + 4... of all 32. What comes in from the edges is nonsense, and is never used.
    using Rows = std::uint32_t __attribute__((vector_size(32)));
    using HalfRows = std::uint16_t __attribute__((vector_size(16)));
    using TwoWords = Word __attribute__((vector_size(16)));
    const auto column = [&](std::size_t side, std::size_t index) LIFE_INLINE {
        const TwoWords words{load_lanes<Word>(&leaves[side]->rows[4 * index]),
                             load_lanes<Word>(&leaves[side + 2]->rows[4 * index])};
        return __builtin_convertvector(load_lanes<HalfRows>(&words), Rows);
    };
    const auto up = [](const Rows& r)
                        LIFE_INLINE { return Rows{r[7], r[0], r[1], r[2], r[3], r[4], r[5], r[6]}; };
    const auto down = [](const Rows& r)
                          LIFE_INLINE { return Rows{r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[0]}; };
    const auto sum_across = [](const Rows& r) LIFE_INLINE { return add_bits<Rows>(r + r, r, r >> 1); };

    Rows first = column(0, 0) | column(1, 0) << 16;
    Rows second = column(0, 1) | column(1, 1) << 16;
    Rows third = column(0, 2) | column(1, 2) << 16;
    Rows fourth = column(0, 3) | column(1, 3) << 16;
    for (int generation = 0; generation < generations; ++generation) {
        const std::array sums{sum_across(first), sum_across(second), sum_across(third), sum_across(fourth)};
        first = circuit(first, count_blocks<Rows>({up(sums[3].ones), up(sums[3].twos)}, sums[0], sums[1]));
        second = circuit(second, count_blocks(sums[0], sums[1], sums[2]));
        third = circuit(third, count_blocks(sums[1], sums[2], sums[3]));
        fourth =
            circuit(fourth, count_blocks<Rows>(sums[2], sums[3], {down(sums[0].ones), down(sums[0].twos)}));
    }
    const auto middle_rows = [](const Rows& r) LIFE_INLINE {
        const HalfRows narrow = __builtin_convertvector(r >> 8, HalfRows);
        const auto words = load_lanes<TwoWords>(&narrow);
        return words[0] >> 32 | words[1] << 32;
    };
    const std::array<Word, 4> words{middle_rows(first), middle_rows(second), middle_rows(third),
                                    middle_rows(fourth)};
    Leaf middle;
    std::memcpy(middle.rows.data(), words.data(), sizeof words);
    return middle;
}

}  // namespace life
