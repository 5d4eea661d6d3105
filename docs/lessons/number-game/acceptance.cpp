#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <utility>

#include <gtest/gtest.h>

#include "life/number_game.hpp"

namespace life {
namespace {

/// A range that lies within low..high.
Range random_range(std::mt19937& random, int low, int high) {
    const int one = low + static_cast<int>(random() % (high - low + 1));
    const int other = low + static_cast<int>(random() % (high - low + 1));
    return {std::min(one, other), std::max(one, other)};
}

/// Counts the pairs one by one, asking the function that you pass: count_slowly(a, b, wins_by_search).
std::int64_t count_slowly(Range a, Range b, bool (*wins)(int, int)) {
    std::int64_t count = 0;
    for (int x = a.first; x <= a.last; ++x) {
        for (int y = b.first; y <= b.last; ++y) {
            count += wins(x, y) ? 1 : 0;
        }
    }
    return count;
}

bool wins_by_euclid(int a, int b) {
    const int larger = std::max(a, b);
    const int smaller = std::min(a, b);
    if (larger == smaller) {
        return false;
    }
    return larger >= 2 * smaller || !wins_by_euclid(smaller, larger - smaller);
}

void expect_count(Range a, Range b, std::int64_t expected) {
    EXPECT_EQ(count_wins(a, b), expected) << a.first << ".." << a.last << " by " << b.first << ".." << b.last;
}

TEST(Acceptance, PairsThatEvenTheSearchCanDo) {
    EXPECT_TRUE(first_player_wins(2, 1));
    EXPECT_FALSE(first_player_wins(3, 2));
    expect_count({1, 2}, {1, 2}, 2);
}

TEST(Acceptance, SmallPairs) {
    for (int a = 1; a <= 40; ++a) {
        for (int b = 1; b <= 40; ++b) {
            ASSERT_EQ(first_player_wins(a, b), wins_by_euclid(a, b)) << a << ", " << b;
        }
    }
}

TEST(Acceptance, SmallRanges) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200 && !HasFailure(); ++trial) {
        const Range a = random_range(random, 1, 2 + trial / 3);
        const Range b = random_range(random, 1, 2 + trial / 3);
        expect_count(a, b, count_slowly(a, b, wins_by_euclid));
    }
}

TEST(Acceptance, LargePairs) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 1000; ++trial) {
        const int a = 1 + static_cast<int>(random() % 1000000);
        const int b = 1 + static_cast<int>(random() % 1000000);
        ASSERT_EQ(first_player_wins(a, b), wins_by_euclid(a, b)) << a << ", " << b;
    }
}

TEST(Acceptance, PairsCloseToTheGoldenRatio) {
    int smaller = 1;
    int larger = 2;
    while (larger <= 1000000) {
        const bool wins = wins_by_euclid(larger, smaller);
        ASSERT_EQ(first_player_wins(larger, smaller), wins) << larger << ", " << smaller;
        ASSERT_EQ(count_wins({larger, larger}, {smaller, smaller}), wins ? 1 : 0)
            << larger << ", " << smaller;
        const int next = larger + smaller;
        smaller = larger;
        larger = next;
    }
}

TEST(Acceptance, LargeRangesAcrossTheBorder) {
    const Range larger{999900, 1000000};
    const Range smaller{617950, 618050};
    const std::int64_t expected = count_slowly(larger, smaller, wins_by_euclid);
    expect_count(larger, smaller, expected);
    expect_count(smaller, larger, expected);
}

TEST(Acceptance, OneNumberAgainstAFullRange) {
    expect_count({1, 1}, {1, 1000000}, 999999);
    expect_count({1, 1000000}, {1000000, 1000000}, 618033);
}

TEST(Acceptance, TheFullRanges) {
    expect_count({1, 1000000}, {1, 1000000}, 618033606782);
}

}  // namespace
}  // namespace life
