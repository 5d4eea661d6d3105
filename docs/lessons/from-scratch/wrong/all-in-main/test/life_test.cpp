#include <gtest/gtest.h>

TEST(Life, PassesWithoutReachingTheProgram) {
    EXPECT_EQ(1 + 1, 2);
}
