#include "polymorphism/world.hpp"

#include <cstdint>
#include <optional>

#include <gmock/gmock.h>

#include "polymorphism/mirror_edges.hpp"

namespace polymorphism {
namespace {

using testing::ElementsAre;

class WorldTest : public testing::Test {
protected:
    DeadEdges dead;
    WrapEdges wrap;
    MirrorEdges mirror;
};

TEST_F(WorldTest, TurnsABlinker) {
    World world({".....", ".....", ".OOO.", ".....", "....."}, dead, dead);

    world.step();

    EXPECT_THAT(world.picture(),
                ElementsAre("+#####+", "#.....#", "#..O..#", "#..O..#", "#..O..#", "#.....#", "+#####+"));
}

TEST_F(WorldTest, SeesTheOtherSideThroughWrapEdges) {
    const World world({"..O"}, wrap, wrap);

    EXPECT_TRUE(world.is_alive({-1, 0}));
}

TEST_F(WorldTest, DrawsWrapEdges) {
    EXPECT_THAT(World({"O."}, wrap, wrap).picture(), ElementsAre("+~~+", "~O.~", "+~~+"));
}

TEST_F(WorldTest, NamesItsEdges) {
    EXPECT_EQ(World({"O"}, dead, dead).caption(), "dead across, dead down");
    EXPECT_EQ(World({"O"}, wrap, wrap).caption(), "wrap across, wrap down");
}

TEST(DeadEdges, HaveNothingBeyondEitherEnd) {
    const DeadEdges edges;

    EXPECT_EQ(edges.locate(-1, Axis{3}), std::nullopt);
    EXPECT_EQ(edges.locate(3, Axis{3}), std::nullopt);
}

TEST(WrapEdges, ComeRoundAtBothEnds) {
    const WrapEdges edges;

    EXPECT_EQ(edges.locate(-1, Axis{3}), 2);
    EXPECT_EQ(edges.locate(3, Axis{3}), 0);
}

TEST(MirrorEdges, ReflectAtTheLowEnd) {
    const MirrorEdges edges;

    EXPECT_EQ(edges.locate(-1, Axis{3}), 0);
    EXPECT_EQ(edges.locate(-3, Axis{3}), 2);
}

TEST(MirrorEdges, ReflectAtTheHighEnd) {
    const MirrorEdges edges;

    EXPECT_EQ(edges.locate(3, Axis{3}), 2);
    EXPECT_EQ(edges.locate(5, Axis{3}), 0);
}

TEST(MirrorEdges, HaveTheirOwnSymbolAndName) {
    const MirrorEdges edges;

    EXPECT_EQ(edges.symbol(), '=');
    EXPECT_EQ(edges.name(), "mirror");
}

template <class Kind>
class EdgeRuleContract : public testing::Test {
protected:
    Kind kind;
    const EdgeRule& rule = kind;
};

using Kinds = testing::Types<DeadEdges, WrapEdges, MirrorEdges>;
TYPED_TEST_SUITE(EdgeRuleContract, Kinds);

TYPED_TEST(EdgeRuleContract, LeavesACoordinateOnTheAxisAsItIs) {
    const Axis axis{3};
    for (std::int64_t coordinate = 0; coordinate < axis.length; ++coordinate) {
        EXPECT_EQ(this->rule.locate(coordinate, axis), coordinate);
    }
}

TYPED_TEST(EdgeRuleContract, NeverGivesACoordinateOffTheAxis) {
    const Axis axis{3};
    for (std::int64_t coordinate = -10; coordinate <= 10; ++coordinate) {
        const std::optional<std::int64_t> found = this->rule.locate(coordinate, axis);

        EXPECT_TRUE(!found.has_value() || axis.contains(*found)) << "from " << coordinate;
    }
}

TEST_F(WorldTest, UsesEachRuleOnItsOwnAxis) {
    const World world({"O..", "..."}, wrap, dead);

    EXPECT_TRUE(world.is_alive({3, 0}));
    EXPECT_FALSE(world.is_alive({0, 2}));
}

TEST_F(WorldTest, DrawsEachRuleOnItsOwnEdges) {
    EXPECT_THAT(World({"O."}, wrap, dead).picture(), ElementsAre("+##+", "~O.~", "+##+"));
}

TEST_F(WorldTest, NamesTheRuleAcrossFirst) {
    EXPECT_EQ(World({"O"}, mirror, dead).caption(), "mirror across, dead down");
}

}  // namespace
}  // namespace polymorphism
