#include <algorithm>
#include <cstdlib>
#include <optional>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "life/smooth.hpp"

namespace life {
namespace {

constexpr Prices expensive{255, 255};

TEST(Acceptance, SmoothListsCostNothing) {
    EXPECT_EQ(cheapest_smoothing({}, 3, expensive), 0);
    EXPECT_EQ(cheapest_smoothing({90}, 3, expensive), 0);
    EXPECT_EQ(cheapest_smoothing({90, 93, 96, 93}, 3, expensive), 0);
}

TEST(Acceptance, Changes) {
    EXPECT_EQ(cheapest_smoothing({1, 7, 5}, 2, Prices{6, 6}), 4);
    EXPECT_EQ(cheapest_smoothing({50, 20, 20}, 4, expensive), 26);
    EXPECT_EQ(cheapest_smoothing({20, 50, 20}, 4, expensive), 26);
}

TEST(Acceptance, Insertions) {
    EXPECT_EQ(cheapest_smoothing({0, 30}, 10, Prices{255, 2}), 4);
    EXPECT_EQ(cheapest_smoothing({35, 0}, 10, Prices{255, 2}), 6);
    EXPECT_EQ(cheapest_smoothing({0, 255}, 1, Prices{255, 0}), 0);
}

TEST(Acceptance, Deletions) {
    EXPECT_EQ(cheapest_smoothing({200, 0, 0}, 1, Prices{3, 50}), 3);
    EXPECT_EQ(cheapest_smoothing({0, 0, 200}, 1, Prices{3, 50}), 3);
    EXPECT_EQ(cheapest_smoothing({0, 200, 210, 0}, 1, Prices{3, 50}), 6);
}

TEST(Acceptance, EditsOfSeveralKinds) {
    EXPECT_EQ(cheapest_smoothing({1, 50, 7}, 5, Prices{100, 1}), 17);
    EXPECT_EQ(cheapest_smoothing({10, 40, 250, 44, 90, 91}, 8, Prices{20, 3}), 44);
}

TEST(Acceptance, AMaxGapOfZero) {
    EXPECT_EQ(cheapest_smoothing({1, 5, 9}, 0, Prices{255, 0}), 8);
    EXPECT_EQ(cheapest_smoothing({4, 4, 90, 4}, 0, Prices{6, 1}), 6);
}

TEST(Acceptance, TheEndsOfTheRange) {
    EXPECT_EQ(cheapest_smoothing({0, 255}, 255, expensive), 0);
    EXPECT_EQ(cheapest_smoothing({0, 255}, 254, expensive), 1);
}

// A plain table takes a while without optimisation, so each long list has a test, and a time limit, to
// itself.
TEST(Acceptance, ALargeAnswer) {
    std::vector<int> values(40, 255);
    values.resize(80, 0);

    EXPECT_EQ(cheapest_smoothing(values, 0, expensive), 40 * 255);
}

TEST(Acceptance, AHundredValues) {
    std::vector<int> values(100);
    for (int i = 0; i < 100; ++i) {
        values[i] = i * i * 37 % 256;
    }

    EXPECT_EQ(cheapest_smoothing(values, 9, Prices{60, 7}), 3240);
}

struct Puzzle {
    std::vector<int> values;
    int max_gap = 0;
    Prices prices{};
    /// Each value is from this to this plus 9. Going beyond the values never helps.
    int lowest = 0;
};

/// The cost of the insertions between two values, counted one insertion at a time.
int insertions_between(const Puzzle& puzzle, int from, int to) {
    if (puzzle.max_gap == 0) {
        return from == to ? 0 : 1'000'000;
    }
    int cost = 0;
    for (int left = std::abs(to - from); left > puzzle.max_gap; left -= puzzle.max_gap) {
        cost += puzzle.prices.insertion;
    }
    return cost;
}

/// The oracle: it tries every choice for each value from `index` on. `last` is the last value kept, if any.
int by_trying_everything(const Puzzle& puzzle, std::size_t index = 0,
                         std::optional<int> last = std::nullopt) {
    if (index == puzzle.values.size()) {
        return 0;
    }
    int cheapest = puzzle.prices.deletion + by_trying_everything(puzzle, index + 1, last);
    for (int kept = puzzle.lowest; kept <= puzzle.lowest + 9; ++kept) {
        const int cost =
            std::abs(puzzle.values[index] - kept) + (last ? insertions_between(puzzle, *last, kept) : 0);
        if (cost < cheapest) {
            cheapest = std::min(cheapest, cost + by_trying_everything(puzzle, index + 1, kept));
        }
    }
    return cheapest;
}

/// A list that is not smooth yet, at one end of the range, with prices at which any edit may be the best.
Puzzle random_puzzle(std::size_t length, int max_gap, std::mt19937& random) {
    const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
    Puzzle puzzle{std::vector<int>(length), max_gap, {below(7), below(4)}, below(2) * 246};
    while (std::abs(puzzle.values[0] - puzzle.values[1]) <= max_gap) {
        std::generate(puzzle.values.begin(), puzzle.values.end(), [&] { return puzzle.lowest + below(10); });
    }
    return puzzle;
}

// Even a short list fills a whole table, so there is time for only a few.
TEST(Acceptance, RandomListsAgreeWithTheOracle) {
    std::mt19937 random(2010);
    for (std::size_t length = 2; length <= 4; ++length) {
        for (int round = 0; round < 12; ++round) {
            const Puzzle puzzle = random_puzzle(length, round % 4, random);

            ASSERT_EQ(cheapest_smoothing(puzzle.values, puzzle.max_gap, puzzle.prices),
                      by_trying_everything(puzzle))
                << "values " << testing::PrintToString(puzzle.values) << ", max_gap " << puzzle.max_gap
                << ", deletion " << puzzle.prices.deletion << ", insertion " << puzzle.prices.insertion;
        }
    }
}

}  // namespace
}  // namespace life
