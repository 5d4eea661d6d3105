#include <vector>

#include <gtest/gtest.h>

#include "life/smooth.hpp"

namespace life {
namespace {

constexpr Prices dear{255, 255};

TEST(Acceptance, SmoothListsCostNothing) {
    EXPECT_EQ(cheapest_smoothing({}, 3, dear), 0);
    EXPECT_EQ(cheapest_smoothing({90}, 3, dear), 0);
    EXPECT_EQ(cheapest_smoothing({90, 93, 96, 93}, 3, dear), 0);
}

TEST(Acceptance, Changes) {
    EXPECT_EQ(cheapest_smoothing({1, 7, 5}, 2, Prices{6, 6}), 4);
    EXPECT_EQ(cheapest_smoothing({50, 20, 20}, 4, dear), 26);
    EXPECT_EQ(cheapest_smoothing({20, 50, 20}, 4, dear), 26);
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
    EXPECT_EQ(cheapest_smoothing({0, 255}, 255, dear), 0);
    EXPECT_EQ(cheapest_smoothing({0, 255}, 254, dear), 1);
}

// A plain table takes a while without optimisation, so each long list has a test, and a time limit, to
// itself.
TEST(Acceptance, ALargeAnswer) {
    std::vector<int> values(40, 255);
    values.resize(80, 0);

    EXPECT_EQ(cheapest_smoothing(values, 0, dear), 40 * 255);
}

TEST(Acceptance, AHundredValues) {
    std::vector<int> values(100);
    for (int i = 0; i < 100; ++i) {
        values[i] = i * i * 37 % 256;
    }

    EXPECT_EQ(cheapest_smoothing(values, 9, Prices{60, 7}), 3240);
}

}  // namespace
}  // namespace life
