#include <gmock/gmock.h>

#include "life/edges.hpp"
#include "life/error.hpp"

namespace life {
namespace {

using testing::Optional;

TEST(Acceptance, InfiniteEdgesHoldEverything) {
    const InfiniteEdges edges;

    EXPECT_EQ(edges.area(), std::nullopt);
    for (const Position position : {Position{0, 0}, {-3, -9}, {5'000'000'000, 2}}) {
        EXPECT_THAT(edges.locate(position), Optional(position));
    }
}

TEST(Acceptance, DeadEdgesHoldTheirAreaAndNoMore) {
    const DeadEdges edges({5, 2});
    const Area area = Area::of({5, 2});

    EXPECT_THAT(edges.area(), Optional(area));
    for (std::int64_t y = -1; y <= 2; ++y) {
        for (std::int64_t x = -1; x <= 5; ++x) {
            const Position position{x, y};
            const auto expected = area.contains(position) ? std::optional(position) : std::nullopt;
            ASSERT_EQ(edges.locate(position), expected) << "at " << position;
        }
    }
}

TEST(Acceptance, WrapEdgesRepeatTheBoardInEveryDirection) {
    const WrapEdges edges({5, 2});

    EXPECT_THAT(edges.area(), Optional(Area::of({5, 2})));
    for (const std::int64_t laps : {0, 1, 2, -1, -2, -1000}) {
        for (const Position home : {Position{0, 0}, {1, 1}, {4, 1}}) {
            const Position away{home.x + 5 * laps, home.y + 2 * laps};
            ASSERT_THAT(edges.locate(away), Optional(home)) << "from " << away;
        }
    }
}

TEST(Acceptance, AWrappedBoardIsAtLeastOneByOne) {
    EXPECT_THROW(WrapEdges({0, 1}), Error);
    EXPECT_THROW(WrapEdges({1, 0}), Error);
    EXPECT_THROW(WrapEdges({-2, 1}), Error);
    EXPECT_THROW(WrapEdges({1, -2}), Error);
    EXPECT_THAT(WrapEdges({1, 1}).locate({-1, 1}), Optional(Position{0, 0}));
}

TEST(Acceptance, MakeEdgesFollowsTheShape) {
    const auto dead = make_edges({EdgeKind::dead, {5, 2}});

    EXPECT_THAT(dead->area(), Optional(Area::of({5, 2})));
    EXPECT_EQ(dead->locate({5, 0}), std::nullopt);
    EXPECT_THAT(make_edges({EdgeKind::wrap, {5, 2}})->locate({-1, -1}), Optional(Position{4, 1}));
    EXPECT_EQ(make_edges({EdgeKind::infinite, {5, 2}})->area(), std::nullopt);
}

TEST(Acceptance, FarCoordinatesWrapToo) {
    EXPECT_THAT(WrapEdges({7, 5}).locate({5'000'000'000, -5'000'000'001}), testing::Optional(Position{2, 4}));
}

}  // namespace
}  // namespace life
