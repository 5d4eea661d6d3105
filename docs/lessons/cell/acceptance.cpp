#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include <gmock/gmock.h>

#include "life/cell.hpp"
#include "life/error.hpp"

namespace life {
namespace {

using testing::PrintToString;

constexpr auto largest = std::numeric_limits<std::int64_t>::max();
constexpr auto smallest = std::numeric_limits<std::int64_t>::min();

void expect_neighbours(std::int64_t x, std::int64_t y) {
    const std::vector<Position> expected{{x - 1, y - 1}, {x, y - 1},     {x + 1, y - 1}, {x - 1, y},
                                         {x + 1, y},     {x - 1, y + 1}, {x, y + 1},     {x + 1, y + 1}};
    const Position centre{x, y};

    EXPECT_THAT(centre.neighbours(), testing::UnorderedElementsAreArray(expected)) << "around " << centre;
}

TEST(Acceptance, OnlyALiveCellIsAlive) {
    EXPECT_TRUE((Cell{{0, 0}, State::alive}.is_alive()));
    EXPECT_FALSE((Cell{{0, 0}, State::dead}.is_alive()));
}

TEST(Acceptance, ValuesPrintInWords) {
    EXPECT_EQ(PrintToString(Position{-8, 12}), "(-8, 12)");
    EXPECT_EQ(PrintToString(State::alive), "alive");
    EXPECT_EQ(PrintToString(State::dead), "dead");
    EXPECT_EQ(PrintToString(Cell{{6, 1}, State::alive}), "alive at (6, 1)");
    EXPECT_EQ(PrintToString(Cell{{-2, 0}, State::dead}), "dead at (-2, 0)");
}

TEST(Acceptance, EightPositionsTouchEachOne) {
    expect_neighbours(7, 3);
}

TEST(Acceptance, CoordinatesMayBeNegativeOrLarge) {
    expect_neighbours(0, 0);
    expect_neighbours(-40, -9);
    expect_neighbours(6'000'000'000, -7'000'000'000);
}

TEST(Acceptance, NeighboursReachTheEndsOfTheRange) {
    expect_neighbours(largest - 1, smallest + 1);
    expect_neighbours(smallest + 1, largest - 1);
}

TEST(Acceptance, NeighboursBeyondTheRangeAreRefused) {
    EXPECT_THROW((Position{largest, 1}.neighbours()), Error);
    EXPECT_THROW((Position{smallest, 1}.neighbours()), Error);
    EXPECT_THROW((Position{1, largest}.neighbours()), Error);
    EXPECT_THROW((Position{1, smallest}.neighbours()), Error);
}

TEST(Acceptance, PositionsSortInReadingOrder) {
    const std::vector<Position> sorted{{largest, smallest}, {5, -1}, {-3, 0}, {2, 0}, {smallest, largest}};
    for (std::size_t left = 0; left < sorted.size(); ++left) {
        for (std::size_t right = 0; right < sorted.size(); ++right) {
            EXPECT_EQ(sorted[left] < sorted[right], left < right) << sorted[left] << " < " << sorted[right];
        }
    }
}

/// Every pair of some small, large and extreme coordinates. Those with only small ones come first.
std::vector<Position> sample_positions() {
    const std::vector<std::int64_t> coordinates{
        0, 1, -1, 10, INT32_MAX, INT32_MIN, 4'294'967'296, largest - 1, smallest + 1, largest, smallest};
    std::vector<Position> positions;
    for (std::size_t later = 0; later < coordinates.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            positions.push_back({coordinates[later], coordinates[earlier]});
            positions.push_back({coordinates[earlier], coordinates[later]});
        }
        positions.push_back({coordinates[later], coordinates[later]});
    }
    return positions;
}

/// These tests do not lean on the operators that they check, so they sort and print plain pairs.
using Pair = std::pair<std::int64_t, std::int64_t>;
using Pairs = std::vector<Pair>;

std::string text_of(Position position) {
    return "(" + std::to_string(position.x) + ", " + std::to_string(position.y) + ")";
}

std::string neighbours_of(Position centre) {
    Pairs pairs;
    try {
        for (const Position neighbour : centre.neighbours()) {
            pairs.emplace_back(neighbour.x, neighbour.y);
        }
    } catch (const Error&) {
        return "an Error";
    }
    std::sort(pairs.begin(), pairs.end());
    return PrintToString(pairs);
}

std::string by_the_contract(Position centre) {
    if (std::max(centre.x, centre.y) == largest || std::min(centre.x, centre.y) == smallest) {
        return "an Error";
    }
    Pairs pairs;
    for (const int place : {0, 1, 2, 3, 5, 6, 7, 8}) {  // Of a 3x3 square, in which 4 is the centre.
        pairs.emplace_back(centre.x - 1 + (place / 3), centre.y - 1 + (place % 3));
    }
    return PrintToString(pairs);
}

TEST(Acceptance, NeighboursKeepTheContractEverywhere) {
    for (const Position centre : sample_positions()) {
        ASSERT_EQ(neighbours_of(centre), by_the_contract(centre)) << "around " << text_of(centre);
    }
}

const char* word_for(std::strong_ordering order) {
    if (std::is_eq(order)) {
        return "equal";
    }
    return std::is_lt(order) ? "less" : "greater";
}

TEST(Acceptance, AnyTwoPositionsCompareInReadingOrder) {
    const std::vector<Position> positions = sample_positions();
    for (std::size_t later = 0; later < positions.size(); ++later) {
        for (std::size_t earlier = 0; earlier <= later; ++earlier) {
            const Position a = positions[earlier];
            const Position b = positions[later];

            ASSERT_STREQ(word_for(a <=> b), word_for(Pair(a.y, a.x) <=> Pair(b.y, b.x)))
                << "where a is " << text_of(a) << " and b is " << text_of(b);
            ASSERT_STREQ(word_for(b <=> a), word_for(Pair(b.y, b.x) <=> Pair(a.y, a.x)))
                << "where a is " << text_of(a) << " and b is " << text_of(b);
        }
    }
}

TEST(Acceptance, CellsAreTheSameAtEveryPosition) {
    for (const Position position : sample_positions()) {
        const Cell live{position, State::alive};
        const Cell dead{position, State::dead};
        const std::string place = text_of(position);

        ASSERT_TRUE(live.is_alive()) << "at " << place;
        ASSERT_FALSE(dead.is_alive()) << "at " << place;
        ASSERT_EQ(PrintToString(position), place);
        ASSERT_EQ(PrintToString(live), "alive at " + place);
        ASSERT_EQ(PrintToString(dead), "dead at " + place);
    }
}

}  // namespace
}  // namespace life
