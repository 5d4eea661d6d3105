#include "life/survival.hpp"

#include <gtest/gtest.h>

namespace life {
namespace {

TEST(Survival, ALonelyCellDies) {
    EXPECT_FALSE(survives(0));
    EXPECT_FALSE(survives(1));
}

TEST(Survival, ACellWithTwoOrThreeNeighboursLivesOn) {
    EXPECT_TRUE(survives(2));
    EXPECT_TRUE(survives(3));
}

TEST(Survival, ACrowdedCellDies) {
    EXPECT_FALSE(survives(4));
    EXPECT_FALSE(survives(8));
}

}  // namespace
}  // namespace life
