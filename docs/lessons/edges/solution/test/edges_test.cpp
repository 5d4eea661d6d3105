#include "life/edges.hpp"

#include <gmock/gmock.h>

#include "life/error.hpp"

namespace life {
namespace {

using testing::Optional;

TEST(InfiniteEdges, LeaveEveryPositionWhereItIs) {
    const InfiniteEdges edges;

    EXPECT_THAT(edges.locate({-7, 1000}), Optional(Position{-7, 1000}));
}

TEST(InfiniteEdges, HaveNoArea) {
    EXPECT_EQ(InfiniteEdges().area(), std::nullopt);
}

TEST(DeadEdges, CoverTheirSize) {
    EXPECT_THAT(DeadEdges({4, 3}).area(), Optional(Area::of({4, 3})));
}

TEST(DeadEdges, KeepTheCorners) {
    const DeadEdges edges({4, 3});

    EXPECT_THAT(edges.locate({0, 0}), Optional(Position{0, 0}));
    EXPECT_THAT(edges.locate({3, 2}), Optional(Position{3, 2}));
}

TEST(DeadEdges, LoseWhatFallsOffAnySide) {
    const DeadEdges edges({4, 3});

    for (const Position outside : {Position{-1, 0}, {0, -1}, {4, 0}, {0, 3}}) {
        EXPECT_EQ(edges.locate(outside), std::nullopt) << outside;
    }
}

TEST(WrapEdges, CoverTheirSize) {
    EXPECT_THAT(WrapEdges({4, 3}).area(), Optional(Area::of({4, 3})));
}

TEST(WrapEdges, JoinOppositeSides) {
    const WrapEdges edges({4, 3});

    EXPECT_THAT(edges.locate({4, 1}), Optional(Position{0, 1}));
    EXPECT_THAT(edges.locate({1, 3}), Optional(Position{1, 0}));
}

TEST(WrapEdges, WrapAsManyTimesAsItTakes) {
    EXPECT_THAT(WrapEdges({4, 3}).locate({9, 8}), Optional(Position{1, 2}));
}

TEST(WrapEdges, WrapNegativeCoordinatesToTheFarSide) {
    const WrapEdges edges({4, 3});

    EXPECT_THAT(edges.locate({-1, -1}), Optional(Position{3, 2}));
    EXPECT_THAT(edges.locate({-4, -3}), Optional(Position{0, 0}));
    EXPECT_THAT(edges.locate({-5, -8}), Optional(Position{3, 1}));
}

TEST(WrapEdges, WrapCoordinatesBeyond32Bits) {
    EXPECT_THAT(WrapEdges({3, 3}).locate({5'000'000'000, 0}), Optional(Position{2, 0}));
}

TEST(WrapEdges, NeedAtLeastOneCell) {
    EXPECT_THROW(WrapEdges({0, 3}), Error);
    EXPECT_THROW(WrapEdges({3, 0}), Error);
    EXPECT_THROW(WrapEdges({-1, 3}), Error);
    EXPECT_NO_THROW(WrapEdges({1, 1}));
}

TEST(MakeEdges, PicksTheEdgesThatTheShapeNames) {
    const Position outside{5, 1};

    EXPECT_THAT(make_edges({EdgeKind::infinite, {4, 3}})->locate(outside), Optional(outside));
    EXPECT_EQ(make_edges({EdgeKind::dead, {4, 3}})->locate(outside), std::nullopt);
    EXPECT_THAT(make_edges({EdgeKind::wrap, {4, 3}})->locate(outside), Optional(Position{1, 1}));
}

TEST(MakeEdges, PassesOnTheSize) {
    EXPECT_THAT(make_edges({EdgeKind::dead, {4, 3}})->area(), Optional(Area::of({4, 3})));
    EXPECT_THAT(make_edges({EdgeKind::wrap, {4, 3}})->area(), Optional(Area::of({4, 3})));
}

}  // namespace
}  // namespace life
