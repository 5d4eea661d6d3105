#include "life/shape.hpp"

#include <gtest/gtest.h>

namespace life {
namespace {

TEST(EdgeKind, PrintsAsThePlayerTypesIt) {
    EXPECT_EQ(testing::PrintToString(EdgeKind::infinite), "infinite");
    EXPECT_EQ(testing::PrintToString(EdgeKind::dead), "dead");
    EXPECT_EQ(testing::PrintToString(EdgeKind::wrap), "wrapped");
}

TEST(Shape, PrintsAsItsEdgesAndSize) {
    EXPECT_EQ(testing::PrintToString(Shape{EdgeKind::wrap, {20, 10}}), "wrapped 20x10");
}

TEST(Shape, PrintsItsSizeEvenIfInfiniteBecauseEqualityComparesIt) {
    EXPECT_EQ(testing::PrintToString(Shape{EdgeKind::infinite, {3, 2}}), "infinite 3x2");
}

}  // namespace
}  // namespace life
