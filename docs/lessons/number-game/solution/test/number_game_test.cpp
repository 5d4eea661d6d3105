#include "life/number_game.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <utility>

#include <gtest/gtest.h>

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

/// The first oracle: the rules, and nothing else. For small numbers only.
bool wins_by_search(int a, int b) {
    static std::map<std::pair<int, int>, bool> known;  // Static, so it lasts from call to call.
    if (!known.contains({a, b})) {
        bool wins = false;
        for (int rest = a - b; rest > 0; rest -= b) {
            wins = wins || !wins_by_search(rest, b);
        }
        for (int rest = b - a; rest > 0; rest -= a) {
            wins = wins || !wins_by_search(a, rest);
        }
        known[{a, b}] = wins;
    }
    return known.at({a, b});
}

/// The second oracle: checked against the first, and quick on any one pair.
bool wins_by_euclid(int a, int b) {
    const int larger = std::max(a, b);
    const int smaller = std::min(a, b);
    if (larger == smaller) {
        return false;
    }
    return larger >= 2 * smaller || !wins_by_euclid(smaller, larger - smaller);
}

TEST(NumberGame, EqualNumbersLose) {
    EXPECT_FALSE(first_player_wins(1, 1));
}

TEST(NumberGame, AMoveToEqualNumbersWins) {
    EXPECT_TRUE(first_player_wins(2, 1));
    EXPECT_TRUE(first_player_wins(1, 2));
}

TEST(NumberGame, APairLosesIfItsOnlyMoveLetsTheOtherPlayerWin) {
    EXPECT_FALSE(first_player_wins(3, 2));
}

TEST(NumberGame, RangesIncludeBothEnds) {
    EXPECT_EQ(count_wins({2, 2}, {1, 1}), 1);
    EXPECT_EQ(count_wins({1, 2}, {1, 2}), 2);
}

TEST(NumberGame, AHundredAndOneIsAnsweredInTime) {
    EXPECT_TRUE(first_player_wins(100, 1));
}

TEST(NumberGame, AgreesWithTheSearchOnEverySmallPair) {
    for (int a = 1; a <= 40; ++a) {
        for (int b = 1; b <= 40; ++b) {
            ASSERT_EQ(wins_by_euclid(a, b), wins_by_search(a, b)) << a << ", " << b;
            ASSERT_EQ(first_player_wins(a, b), wins_by_search(a, b)) << a << ", " << b;
        }
    }
}

TEST(NumberGame, CountsAsTheSearchDoesOnRandomRanges) {
    std::mt19937 random(2010);
    for (int trial = 0; trial < 200; ++trial) {
        const Range a = random_range(random, 1, 40);
        const Range b = random_range(random, 1, 40);
        ASSERT_EQ(count_wins(a, b), count_slowly(a, b, wins_by_search))
            << a.first << ".." << a.last << " by " << b.first << ".." << b.last;
    }
}

TEST(NumberGame, CountsTheFullRanges) {
    EXPECT_EQ(count_wins({1, 1000000}, {1, 1000000}), 618033606782);
}

TEST(NumberGame, AgreesWithEuclidOnRandomLargePairs) {
    std::mt19937 random(2010);
    for (int trial = 0; trial < 1000; ++trial) {
        const int a = 1 + static_cast<int>(random() % 1000000);
        const int b = 1 + static_cast<int>(random() % 1000000);
        ASSERT_EQ(first_player_wins(a, b), wins_by_euclid(a, b)) << a << ", " << b;
    }
}

TEST(NumberGame, AgreesWithEuclidOnNeighbouringFibonacciNumbers) {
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

}  // namespace
}  // namespace life
