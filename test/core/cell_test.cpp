#include "life/cell.hpp"

#include <limits>

#include <gmock/gmock.h>

#include "life/error.hpp"

namespace life {
namespace {

using testing::Contains;
using testing::PrintToString;
using testing::UnorderedElementsAreArray;

constexpr auto largest = std::numeric_limits<std::int64_t>::max();
constexpr auto smallest = std::numeric_limits<std::int64_t>::min();

TEST(Position, HasEightNeighbours) {
    const Position centre{5, 20};

    EXPECT_THAT(centre.neighbours(),
                UnorderedElementsAreArray<Position>(
                    {{4, 19}, {5, 19}, {6, 19}, {4, 20}, {6, 20}, {4, 21}, {5, 21}, {6, 21}}));
}

TEST(Position, HasNeighboursAtNegativeCoordinates) {
    EXPECT_THAT((Position{0, 0}.neighbours()), Contains(Position{-1, -1}));
}

TEST(Position, HasNeighboursUpToTheEndOfTheRange) {
    EXPECT_THAT((Position{largest - 1, smallest + 1}.neighbours()), Contains(Position{largest, smallest}));
}

TEST(Position, RefusesNeighboursBeyondTheRange) {
    EXPECT_THROW((Position{largest, 0}.neighbours()), Error);
    EXPECT_THROW((Position{smallest, 0}.neighbours()), Error);
    EXPECT_THROW((Position{0, largest}.neighbours()), Error);
    EXPECT_THROW((Position{0, smallest}.neighbours()), Error);
}

TEST(Position, SortsInReadingOrder) {
    EXPECT_LT((Position{9, 0}), (Position{0, 1}));
    EXPECT_LT((Position{-1, 4}), (Position{0, 4}));
}

TEST(Cell, KnowsWhetherItIsAlive) {
    EXPECT_TRUE((Cell{{1, 2}, State::alive}.is_alive()));
    EXPECT_FALSE((Cell{{1, 2}, State::dead}.is_alive()));
}

TEST(Cell, PrintsItsStateAndPosition) {
    EXPECT_EQ(PrintToString(Cell{{3, -4}, State::alive}), "alive at (3, -4)");
    EXPECT_EQ(PrintToString(Cell{{0, 7}, State::dead}), "dead at (0, 7)");
}

}  // namespace
}  // namespace life
