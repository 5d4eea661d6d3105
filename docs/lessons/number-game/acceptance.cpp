#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <utility>
#include <vector>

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

/// Plays every move of every game, from the smallest pairs up. Whether (a, b) wins is at [a][b].
std::vector<std::vector<bool>> wins_by_search(int largest) {
    std::vector<std::vector<bool>> wins(largest + 1, std::vector<bool>(largest + 1));
    for (int a = 1; a <= largest; ++a) {
        for (int b = 1; b <= largest; ++b) {
            for (int rest = a - b; rest > 0; rest -= b) {
                wins[a][b] = wins[a][b] || !wins[rest][b];
            }
            for (int rest = b - a; rest > 0; rest -= a) {
                wins[a][b] = wins[a][b] || !wins[a][rest];
            }
        }
    }
    return wins;
}

std::string text_of(Range a, Range b) {
    return "for " + std::to_string(a.first) + ".." + std::to_string(a.last) + " by " +
           std::to_string(b.first) + ".." + std::to_string(b.last);
}

void expect_count(Range a, Range b, std::int64_t expected) {
    EXPECT_EQ(count_wins(a, b), expected) << text_of(a, b);
}

TEST(Acceptance, PairsThatEvenTheSearchCanDo) {
    EXPECT_TRUE(first_player_wins(2, 1));
    EXPECT_FALSE(first_player_wins(3, 2));
    expect_count({1, 2}, {1, 2}, 2);
}

TEST(Acceptance, SmallPairs) {
    const std::vector<std::vector<bool>> wins = wins_by_search(40);
    for (int a = 1; a <= 40; ++a) {
        for (int b = 1; b <= a; ++b) {
            ASSERT_EQ(first_player_wins(a, b), wins[a][b]) << a << ", " << b;
            ASSERT_EQ(first_player_wins(b, a), wins[b][a]) << b << ", " << a;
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

TEST(Acceptance, EveryPairOfTinyRanges) {
    std::vector<Range> ranges;
    for (int last = 1; last <= 8; ++last) {
        for (int first = last; first >= 1; --first) {
            ranges.push_back({first, last});
        }
    }
    for (const Range a : ranges) {
        for (const Range b : ranges) {
            ASSERT_EQ(count_wins(a, b), count_slowly(a, b, wins_by_euclid)) << text_of(a, b);
        }
    }
}

/// About the golden ratio times the number: the partner at which a loss turns into a win.
int border_of(int smaller) {
    return static_cast<int>(std::int64_t{smaller} * 832040 / 514229);
}

TEST(Acceptance, PairsAllAlongTheBorder) {
    for (int smaller = 1; smaller <= 618000; smaller += 1 + (smaller / 100)) {
        for (const int larger : {border_of(smaller), border_of(smaller) + 1}) {
            const bool wins = wins_by_euclid(larger, smaller);

            ASSERT_EQ(first_player_wins(larger, smaller), wins) << larger << ", " << smaller;
            ASSERT_EQ(first_player_wins(smaller, larger), wins) << smaller << ", " << larger;
        }
    }
}

TEST(Acceptance, ShortRangesAllAlongTheBorder) {
    for (int middle = 5; middle <= 618000; middle *= 3) {
        const Range smaller{middle - 2, middle + 2};
        const Range larger{border_of(middle) - 2, border_of(middle) + 2};
        const std::int64_t wins = count_slowly(smaller, larger, wins_by_euclid);

        ASSERT_EQ(count_wins(smaller, larger), wins) << text_of(smaller, larger);
        ASSERT_EQ(count_wins(larger, smaller), wins) << text_of(larger, smaller);
    }
}

}  // namespace
}  // namespace life
