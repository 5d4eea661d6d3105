#include "life/edges.hpp"

#include <gmock/gmock.h>

#include "contracts/edges_contract.hpp"
#include "life/error.hpp"

namespace life {
namespace {

using testing::Optional;

TEST(InfiniteEdges, HaveNoArea) {
    EXPECT_EQ(InfiniteEdges().area(), std::nullopt);
}

TEST(DeadEdges, LoseWhatFallsOffAnySide) {
    const DeadEdges edges({4, 3});

    EXPECT_THAT(edges.area(), Optional(Area{{0, 0}, {3, 2}}));
    for (const Position outside : {Position{-1, 0}, {0, -1}, {4, 0}, {0, 3}}) {
        EXPECT_EQ(edges.locate(outside), std::nullopt) << outside;
    }
}

TEST(WrapEdges, JoinOppositeSides) {
    const WrapEdges edges({4, 3});

    EXPECT_THAT(edges.area(), Optional(Area{{0, 0}, {3, 2}}));
    EXPECT_THAT(edges.locate({4, 1}), Optional(Position{0, 1}));
    EXPECT_THAT(edges.locate({1, 3}), Optional(Position{1, 0}));
}

TEST(WrapEdges, WrapNegativeCoordinatesToTheFarSide) {
    EXPECT_THAT(WrapEdges({4, 3}).locate({-1, -1}), Optional(Position{3, 2}));
}

TEST(WrapEdges, WrapAsManyTimesAsItTakes) {
    EXPECT_THAT(WrapEdges({4, 3}).locate({-8, 10}), Optional(Position{0, 1}));
}

TEST(WrapEdges, NeedABoardToWrapAround) {
    EXPECT_THROW(WrapEdges({0, 3}), Error);
    EXPECT_THROW(WrapEdges({3, 0}), Error);
}

TEST(MakeEdges, PicksTheEdgesThatTheShapeNames) {
    const Position outside{4, 0};

    EXPECT_THAT(make_edges({EdgeKind::infinite})->locate(outside), Optional(outside));
    EXPECT_EQ(make_edges({EdgeKind::dead, {4, 3}})->locate(outside), std::nullopt);
    EXPECT_THAT(make_edges({EdgeKind::wrap, {4, 3}})->locate(outside), Optional(Position{0, 0}));
}

template <EdgeKind kind>
struct MakeEdges {
    static std::unique_ptr<Edges> make() { return make_edges({kind, {4, 3}}); }
};
INSTANTIATE_TYPED_TEST_SUITE_P(Infinite, EdgesContract, MakeEdges<EdgeKind::infinite>, );
INSTANTIATE_TYPED_TEST_SUITE_P(Dead, EdgesContract, MakeEdges<EdgeKind::dead>, );
INSTANTIATE_TYPED_TEST_SUITE_P(Wrap, EdgesContract, MakeEdges<EdgeKind::wrap>, );

}  // namespace
}  // namespace life
