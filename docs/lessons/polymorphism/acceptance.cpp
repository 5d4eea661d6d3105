#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <string>

#include <gtest/gtest.h>

#include "polymorphism/mirror_edges.hpp"
#include "polymorphism/world.hpp"

namespace polymorphism {
namespace {

const DeadEdges dead;
const WrapEdges wrap;
const MirrorEdges mirror;

TEST(Acceptance, TheFrameAndTheCaptionShowDeadAndWrapEdges) {
    const World world({"O.", "..", ".O"}, wrap, dead);

    EXPECT_EQ(world.picture(), (Rows{"+##+", "~O.~", "~..~", "~.O~", "+##+"}));
    EXPECT_EQ(world.caption(), "wrap across, dead down");
}

TEST(Acceptance, TheFrameAndTheCaptionShowMirrorEdges) {
    const World world({"O."}, dead, mirror);

    EXPECT_EQ(world.picture(), (Rows{"+==+", "#O.#", "+==+"}));
    EXPECT_EQ(world.caption(), "dead across, mirror down");
}

TEST(Acceptance, AMirrorShowsTheCellBesideIt) {
    EXPECT_TRUE(World({"O.."}, mirror, dead).is_alive({-1, 0}));
    EXPECT_TRUE(World({"..O"}, mirror, dead).is_alive({3, 0}));
}

/// A template, so that this file also compiles before EdgeRule has a locate().
template <class Rule>
std::optional<std::int64_t> locate_with(const Rule& rule, std::int64_t coordinate, Axis axis) {
    if constexpr (requires { rule.locate(coordinate, axis); }) {
        return rule.locate(coordinate, axis);
    } else {
        ADD_FAILURE() << "EdgeRule has no public const method locate(coordinate, axis) yet.";
        return std::nullopt;
    }
}

struct Kind {
    const EdgeRule& rule;
    std::string name;
};

const std::array<Kind, 3> kinds{{{dead, "dead"}, {wrap, "wrap"}, {mirror, "mirror"}}};

TEST(Acceptance, NoKindGivesACoordinateOffTheAxis) {
    for (const Kind& kind : kinds) {
        for (const Axis axis : {Axis{1}, Axis{2}, Axis{3}}) {
            for (std::int64_t coordinate = -20; coordinate <= 20; ++coordinate) {
                const std::int64_t found = locate_with(kind.rule, coordinate, axis).value_or(0);

                ASSERT_FALSE(HasFailure());
                ASSERT_TRUE(axis.contains(found)) << "With " << kind.name << " edges, locate(" << coordinate
                                                  << ", Axis{" << axis.length << "}) gives " << found;
            }
        }
    }
}

/// The oracle for one axis: three copies of a line of cells, of which the middle one is on the board.
std::string tripled(const std::string& line, const Kind& kind) {
    std::string beyond(line.size(), '.');
    if (kind.name == "wrap") {
        beyond = line;
    } else if (kind.name == "mirror") {
        beyond.assign(line.rbegin(), line.rend());
    }
    return beyond + line + beyond;
}

/// Triples each column, and returns those as rows. Two calls triple both axes and restore the directions.
Rows tripled_columns(const Rows& rows, const Kind& kind) {
    Rows columns;
    for (std::size_t x = 0; x < rows.front().size(); ++x) {
        std::string column;
        for (const std::string& row : rows) {
            column += row[x];
        }
        columns.push_back(tripled(column, kind));
    }
    return columns;
}

char next_state(const Rows& plane, std::int64_t x, std::int64_t y) {
    int live = 0;
    for (const Position each : Position{x, y}.neighbours()) {
        live += plane[each.y][each.x] == 'O' ? 1 : 0;
    }
    return live == 3 || (live == 2 && plane[y][x] == 'O') ? 'O' : '.';
}

void compare_with_the_oracle(const Rows& rows, const Kind& across, const Kind& down) {
    SCOPED_TRACE("World(" + testing::PrintToString(rows) + ", " + across.name + ", " + down.name + ")");
    const Rows plane = tripled_columns(tripled_columns(rows, down), across);
    const std::int64_t width = std::ssize(rows.front());
    const std::int64_t height = std::ssize(rows);
    World world(rows, across.rule, down.rule);
    for (std::int64_t y = -height; y < 2 * height; ++y) {
        for (std::int64_t x = -width; x < 2 * width; ++x) {
            ASSERT_EQ(world.is_alive({x, y}), plane[y + height][x + width] == 'O') << "at " << Position{x, y};
        }
    }
    world.step();
    for (std::int64_t y = 0; y < height; ++y) {
        for (std::int64_t x = 0; x < width; ++x) {
            ASSERT_EQ(world.is_alive({x, y}), next_state(plane, x + width, y + height) == 'O')
                << "after step(), at " << Position{x, y};
        }
    }
}

Rows random_rows(std::size_t width, std::size_t height, std::mt19937& random) {
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows) {
        for (char& cell : row) {
            cell = random() % 2 == 0 ? 'O' : '.';
        }
    }
    return rows;
}

TEST(Acceptance, EveryPairOfKindsAgreesWithTheOracle) {
    std::mt19937 random(1);
    for (std::size_t round = 0; round < 100; ++round) {
        const Rows rows = random_rows(1 + round / 5 % 4, 1 + round / 20, random);
        for (const Kind& across : kinds) {
            for (const Kind& down : kinds) {
                ASSERT_NO_FATAL_FAILURE(compare_with_the_oracle(rows, across, down));
            }
        }
    }
}

}  // namespace
}  // namespace polymorphism
