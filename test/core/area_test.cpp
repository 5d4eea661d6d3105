#include "life/area.hpp"

#include <limits>

#include <gtest/gtest.h>

namespace life {
namespace {

TEST(Area, StartsEmpty) {
    EXPECT_TRUE(Area{}.is_empty());
    EXPECT_EQ(Area{}.size(), (Size{0, 0}));
}

TEST(Area, IsEmptyWhenEitherSideIsZero) {
    EXPECT_TRUE(Area::of({0, 3}).is_empty());
    EXPECT_TRUE(Area::of({3, 0}).is_empty());
    EXPECT_FALSE(Area::of({1, 1}).is_empty());
}

TEST(Area, ContainsItsCornersAndNothingBeyond) {
    const Area area = Area::of({3, 2});

    EXPECT_TRUE(area.contains({0, 0}));
    EXPECT_TRUE(area.contains({2, 1}));
    EXPECT_FALSE(area.contains({-1, 0}));
    EXPECT_FALSE(area.contains({0, -1}));
    EXPECT_FALSE(area.contains({3, 1}));
    EXPECT_FALSE(area.contains({2, 2}));
}

TEST(Area, GrowsToIncludeAPosition) {
    const Area one = Area{}.including({5, 7});

    EXPECT_EQ(one, (Area{{5, 7}, {5, 7}}));
    EXPECT_EQ(one.including({-2, 9}), (Area{{-2, 7}, {5, 9}}));
    EXPECT_EQ(one.including({6, 1}), (Area{{5, 1}, {6, 7}}));
}

TEST(Area, CountsBothCornersInItsSize) {
    EXPECT_EQ(to_string(Area{{-2, 7}, {5, 9}}.size()), "8x3");
}

TEST(Area, DoesNotOverflowWhenItSpansThePlane) {
    using Limits = std::numeric_limits<std::int64_t>;
    const Area band{{Limits::min(), 0}, {Limits::max(), 0}};

    EXPECT_EQ(band.size(), (Size{Limits::max(), 1}));
}

TEST(Size, PrintsAsItsWidthAndHeight) {
    EXPECT_EQ(testing::PrintToString(Size{20, 10}), "20x10");
}

TEST(Area, PrintsAsItsCorners) {
    EXPECT_EQ(testing::PrintToString(Area{{1, 2}, {3, 4}}), "(1, 2) to (3, 4)");
}

}  // namespace
}  // namespace life
