#include <cstdint>
#include <string>
#include <vector>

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

/// 0, 1, -1, 2, -2 and so on for two laps of the widest small board, and then some that are far away.
std::vector<std::int64_t> sample_coordinates() {
    std::vector<std::int64_t> coordinates{0};
    for (std::int64_t distance = 1; distance <= 9; ++distance) {
        coordinates.insert(coordinates.end(), {distance, -distance});
    }
    coordinates.insert(coordinates.end(), {4'294'967'296, -4'294'967'296, INT64_MAX, INT64_MIN});
    return coordinates;
}

/// The oracle: the one number from 0 to length - 1 that is a whole number of lengths from the coordinate.
std::int64_t moved_onto(std::int64_t coordinate, std::int64_t length) {
    return ((coordinate % length) + length) % length;
}

std::optional<Position> by_the_contract(EdgeKind kind, Size size, Position position) {
    const Position home{moved_onto(position.x, size.width), moved_onto(position.y, size.height)};
    if (kind == EdgeKind::wrap) {
        return home;
    }
    return kind == EdgeKind::infinite || home == position ? std::optional(position) : std::nullopt;
}

std::string text_of(const std::optional<Position>& position) {
    return position ? to_string(*position) : "nothing";
}

/// The first wrong answer of edges that should be of this kind and size, or "" if there is none.
std::string mistake_in(const Edges& edges, EdgeKind kind, Size size) {
    const auto area = kind == EdgeKind::infinite ? std::nullopt : std::optional(Area::of(size));
    if (edges.area() != area) {
        return "area() gives " + testing::PrintToString(edges.area()) + ", but should give " +
               testing::PrintToString(area);
    }
    const std::vector<std::int64_t> coordinates = sample_coordinates();
    for (std::size_t later = 0; later < coordinates.size(); ++later) {
        for (std::size_t earlier = 0; earlier <= later; ++earlier) {
            const std::int64_t a = coordinates[later];
            const std::int64_t b = coordinates[earlier];
            for (const Position position : {Position{a, b}, {b, a}}) {
                const std::optional<Position> right = by_the_contract(kind, size, position);
                if (edges.locate(position) != right) {
                    return "locate" + to_string(position) + " gives " + text_of(edges.locate(position)) +
                           ", but should give " + text_of(right);
                }
            }
        }
    }
    return "";
}

const std::vector<Size> sizes{{1, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3},
                              {2, 2}, {3, 2}, {3, 4}, {4, 3}, {5'000'000'000, 6'000'000'000}};

TEST(Acceptance, EveryKindKeepsTheContractAtEverySize) {
    for (const Size size : sizes) {
        const std::string infinite = mistake_in(InfiniteEdges(), EdgeKind::infinite, size);
        const std::string dead = mistake_in(DeadEdges(size), EdgeKind::dead, size);
        const std::string wrapped = mistake_in(WrapEdges(size), EdgeKind::wrap, size);

        ASSERT_TRUE(infinite.empty()) << "With InfiniteEdges, " << infinite;
        ASSERT_TRUE(dead.empty()) << "With DeadEdges of " << to_string(size) << ", " << dead;
        ASSERT_TRUE(wrapped.empty()) << "With WrapEdges of " << to_string(size) << ", " << wrapped;
    }
}

TEST(Acceptance, MadeEdgesKeepTheContractAtEverySize) {
    for (const Size size : sizes) {
        for (const auto& [kind, name] : {std::pair{EdgeKind::infinite, "infinite"},
                                         {EdgeKind::dead, "dead"},
                                         {EdgeKind::wrap, "wrap"}}) {
            const std::string mistake = mistake_in(*make_edges({kind, size}), kind, size);

            ASSERT_TRUE(mistake.empty())
                << "With make_edges for " << name << " and " << to_string(size) << ", " << mistake;
        }
    }
    EXPECT_EQ(make_edges(Shape{})->area(), std::nullopt);
}

TEST(Acceptance, EverySideBelowOneIsRefused) {
    for (const std::int64_t bad : {0, -1, -2}) {
        for (const std::int64_t other : {1, 2, 0, -1, -2}) {
            ASSERT_THROW(WrapEdges({bad, other}), Error) << "for " << to_string(Size{bad, other});
            ASSERT_THROW(WrapEdges({other, bad}), Error) << "for " << to_string(Size{other, bad});
        }
    }
}

}  // namespace
}  // namespace life
