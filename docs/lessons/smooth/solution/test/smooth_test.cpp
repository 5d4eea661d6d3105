#include "life/smooth.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace life {
namespace {

constexpr int highest = 9;  // No value in a random case is higher.

struct Case {
    std::vector<int> values;
    int max_gap;
    Prices prices;

    /// A small case. The same seed gives the same cases everywhere.
    static Case draw(std::mt19937& random, int length, int max_gap) {
        const auto up_to = [&random](unsigned most) { return static_cast<int>(random() % (most + 1)); };
        Case drawn{std::vector<int>(length), max_gap, {up_to(5), up_to(5)}};
        for (int& value : drawn.values) {
            value = up_to(highest);
        }
        return drawn;
    }

    std::string text() const {
        return "values " + testing::PrintToString(values) + ", max_gap " + std::to_string(max_gap) +
               ", deletion " + std::to_string(prices.deletion) + ", insertion " +
               std::to_string(prices.insertion);
    }
};

constexpr Prices expensive{255, 255};

TEST(Smooth, ASmoothListCostsNothing) {
    EXPECT_EQ(cheapest_smoothing({}, 1, expensive), 0);
    EXPECT_EQ(cheapest_smoothing({7}, 1, expensive), 0);
    EXPECT_EQ(cheapest_smoothing({7, 9, 7}, 2, expensive), 0);
}

TEST(Smooth, AChangeCostsItsSize) {
    EXPECT_EQ(cheapest_smoothing({0, 9}, 2, expensive), 7);
    EXPECT_EQ(cheapest_smoothing({9, 0}, 2, expensive), 7);
}

TEST(Smooth, TheFirstValueMayBeTheOneToChange) {
    EXPECT_EQ(cheapest_smoothing({0, 9, 9}, 2, expensive), 7);
}

TEST(Smooth, InsertionsBridgeAGap) {
    const Prices cheap_insertion{255, 1};

    EXPECT_EQ(cheapest_smoothing({0, 20}, 10, cheap_insertion), 1);
    EXPECT_EQ(cheapest_smoothing({0, 25}, 10, cheap_insertion), 2);
}

TEST(Smooth, ASpikeIsDeletedAndItsPlaceIsFilled) {
    EXPECT_EQ(cheapest_smoothing({0, 0, 200, 10, 10}, 5, Prices{3, 4}), 7);
}

TEST(Smooth, ADeletionNeedsNoInsertion) {
    EXPECT_EQ(cheapest_smoothing({0, 3}, 1, Prices{1, 1}), 1);
}

TEST(Smooth, NoInsertionBridgesAGapWhenNoneIsAllowed) {
    EXPECT_EQ(cheapest_smoothing({0, 3}, 0, Prices{255, 0}), 3);
}

TEST(Smooth, TheHighestValueIsKept) {
    EXPECT_EQ(cheapest_smoothing({255}, 1, expensive), 0);
}

TEST(Smooth, AFullSizeListCanBeDear) {
    std::vector<int> values(50, 0);
    values.resize(100, 255);

    EXPECT_EQ(cheapest_smoothing(values, 0, expensive), 50 * 255);
}

/// The cost of the insertions between two values, counted one insertion at a time.
int walk(const Case& c, int from, int to) {
    int cost = 0;
    for (int left = std::abs(to - from); left > c.max_gap; left -= c.max_gap) {
        if (c.max_gap == 0) {
            return 1'000'000;  // No number of insertions is enough.
        }
        cost += c.prices.insertion;
    }
    return cost;
}

/// Tries every choice for each value from `index` on. `last` is the last value kept, if there is one.
int oracle(const Case& c, std::size_t index = 0, std::optional<int> last = std::nullopt) {
    if (index == c.values.size()) {
        return 0;
    }
    int cheapest = c.prices.deletion + oracle(c, index + 1, last);
    for (int kept = 0; kept <= highest; ++kept) {
        const int change = std::abs(c.values[index] - kept);
        const int insertions = last.has_value() ? walk(c, *last, kept) : 0;
        cheapest = std::min(cheapest, change + insertions + oracle(c, index + 1, kept));
    }
    return cheapest;
}

TEST(Oracle, GivesAnswersWorkedOutOnPaper) {
    EXPECT_EQ(oracle({{0, 9, 9}, 2, expensive}), 7);
    EXPECT_EQ(oracle({{0, 9}, 3, {255, 1}}), 2);
    EXPECT_EQ(oracle({{0, 9, 0}, 1, {3, 255}}), 3);
}

class WithMaxGap : public testing::TestWithParam<int> {};

TEST_P(WithMaxGap, AgreesWithTheOracle) {
    std::mt19937 random(2010 + GetParam());
    for (int length = 2; length <= 4; ++length) {
        for (int round = 0; round < 10; ++round) {
            const Case c = Case::draw(random, length, GetParam());

            ASSERT_EQ(cheapest_smoothing(c.values, c.max_gap, c.prices), oracle(c)) << c.text();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Smooth, WithMaxGap, testing::Values(0, 1, 2, 3));

}  // namespace
}  // namespace life
