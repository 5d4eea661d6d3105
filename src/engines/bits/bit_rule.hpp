#pragma once

#include <array>

#include "engines/bits/lanes.hpp"
#include "engines/plain/rule_table.hpp"

// Life as a circuit. Each bit of a word is a cell, so one & or ^ works on all of them at once.

namespace life {

/// In each bit's place, the number ones + 2 * twos.
template <class Lanes>
struct BitSum {
    Lanes ones;
    Lanes twos;
};

/// A full adder.
template <class Lanes>
LIFE_INLINE inline BitSum<Lanes> add_bits(const Lanes& a, const Lanes& b, const Lanes& c) {
    const Lanes differ = a ^ b;
    return {differ ^ c, (a & b) | (differ & c)};
}

/// The live cells in each 3x3 block, its middle included, in binary.
template <class Lanes>
struct BlockCount {
    Lanes ones;
    Lanes twos;
    Lanes fours;
    Lanes eights;
};

/// Each argument is a row's sum of three cells across, which three rows of blocks can share.
template <class Lanes>
LIFE_INLINE inline BlockCount<Lanes> count_blocks(const BitSum<Lanes>& above, const BitSum<Lanes>& level,
                                                  const BitSum<Lanes>& below) {
    const BitSum<Lanes> low = add_bits(above.ones, level.ones, below.ones);
    const BitSum<Lanes> high = add_bits(above.twos, level.twos, below.twos);
    const Lanes carry = low.twos & high.ones;
    return {low.ones, low.twos ^ high.ones, carry ^ high.twos, carry & high.twos};
}

/// A cell lives if its block holds three, or holds four and the cell is one of them.
struct ConwayCircuit {
    template <class Lanes>
    LIFE_INLINE Lanes operator()(const Lanes& cells, const BlockCount<Lanes>& count) const {
        return ~(count.ones ^ count.twos) & (count.ones ^ count.fours) & (count.ones | cells);
    }
};

/// Any rule: the count's bits choose among the rule's ten answers.
class BitRule {
public:
    explicit BitRule(const Rule& rule) {
        const RuleTable table(rule);
        const RuleTable usual(BirthSurvivalRule::conway());
        for (int count = 0; count <= 8; ++count) {
            if_dead_.at(static_cast<std::size_t>(count)) = table.lives(false, count) ? -1 : 0;
            if_alive_.at(static_cast<std::size_t>(count) + 1) = table.lives(true, count) ? -1 : 0;
            is_conway_ = is_conway_ && table.lives(false, count) == usual.lives(false, count) &&
                         table.lives(true, count) == usual.lives(true, count);
        }
    }

    template <class Lanes>
    LIFE_INLINE Lanes operator()(const Lanes& cells, const BlockCount<Lanes>& count) const {
        const auto choose = [](const Lanes& by, const Lanes& zero, const Lanes& one)
                                LIFE_INLINE { return zero ^ (by & (zero ^ one)); };
        const auto answer = [&](std::size_t total) LIFE_INLINE {
            using Lane = std::remove_cvref_t<decltype(cells[0])>;
            return choose(cells, Lanes{} + static_cast<Lane>(if_dead_[total]),
                          Lanes{} + static_cast<Lane>(if_alive_[total]));
        };
        const auto of_two = [&](std::size_t first)
                                LIFE_INLINE { return choose(count.ones, answer(first), answer(first + 1)); };
        const auto of_four = [&](std::size_t first)
                                 LIFE_INLINE { return choose(count.twos, of_two(first), of_two(first + 2)); };
        return choose(count.eights, choose(count.fours, of_four(0), of_four(4)), of_two(8));
    }

    /// Calls the work with the fastest circuit for this rule, on the widest vectors of this machine.
    template <class Work>
    void with_circuit(const Work& work) const {
        if (is_conway_) {
            with_best_vectors([&]() LIFE_INLINE { work(ConwayCircuit()); });
        } else {
            with_best_vectors([&]() LIFE_INLINE { work(*this); });
        }
    }

private:
    /// All ones or all zeroes, by the count of the block.
    std::array<std::int64_t, 10> if_dead_{};
    std::array<std::int64_t, 10> if_alive_{};
    bool is_conway_ = true;
};

}  // namespace life
