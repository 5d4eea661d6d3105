#include <limits>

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

}  // namespace
}  // namespace life
