// These grade the student's code, and are never handed out.

#include <stdexcept>

#include <gtest/gtest.h>

#include "median.hpp"

TEST(Acceptance, SortedValues) {
    EXPECT_EQ(median({7}), 7);
    EXPECT_EQ(median({-40, 3, 5}), 3);
}

TEST(Acceptance, AnyOrder) {
    EXPECT_EQ(median({6, 100, -3, 4, 8}), 6);
}

TEST(Acceptance, Repeats) {
    EXPECT_EQ(median({9, 2, 9, 4, 9}), 9);
}

TEST(Acceptance, AnEvenNumber) {
    const int result = median({30, 0, 10, 90});

    EXPECT_TRUE(result == 10 || result == 30) << result;
}

TEST(Acceptance, NoValues) {
    EXPECT_THROW(median({}), std::invalid_argument);
}
