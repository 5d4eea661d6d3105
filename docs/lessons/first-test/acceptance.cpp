#include <gtest/gtest.h>

#include "life/survival.hpp"

namespace life {
namespace {

TEST(Acceptance, FewerThanTwoNeighboursAreTooFew) {
    EXPECT_FALSE(survives(0));
    EXPECT_FALSE(survives(1));
}

TEST(Acceptance, TwoOrThreeNeighboursAreJustRight) {
    EXPECT_TRUE(survives(2));
    EXPECT_TRUE(survives(3));
}

TEST(Acceptance, MoreThanThreeNeighboursAreTooMany) {
    for (int count = 4; count <= 8; ++count) {
        EXPECT_FALSE(survives(count)) << "with " << count << " live neighbours";
    }
}

}  // namespace
}  // namespace life
