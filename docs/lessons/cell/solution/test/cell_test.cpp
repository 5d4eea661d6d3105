#include "life/cell.hpp"

#include <limits>

#include <gmock/gmock.h>

#include "life/error.hpp"

namespace life {
namespace {

constexpr auto largest = std::numeric_limits<std::int64_t>::max();
constexpr auto smallest = std::numeric_limits<std::int64_t>::min();

TEST(Cell, KnowsWhetherItIsAlive) {
    const Cell live{{1, 2}, State::alive};
    const Cell dead{{1, 2}, State::dead};

    EXPECT_TRUE(live.is_alive());
    EXPECT_FALSE(dead.is_alive());
}

TEST(Cell, PrintsItsStateAndPosition) {
    EXPECT_EQ(testing::PrintToString(Cell{{3, -4}, State::alive}), "alive at (3, -4)");
    EXPECT_EQ(testing::PrintToString(Cell{{0, 7}, State::dead}), "dead at (0, 7)");
}

TEST(Position, HasEightNeighbours) {
    const Position centre{5, 20};

    EXPECT_THAT(centre.neighbours(), testing::UnorderedElementsAre(
                                         Position{4, 19}, Position{5, 19}, Position{6, 19}, Position{4, 20},
                                         Position{6, 20}, Position{4, 21}, Position{5, 21}, Position{6, 21}));
}

TEST(Position, HasNeighboursBelowZero) {
    const Position origin{0, 0};

    EXPECT_THAT(origin.neighbours(), testing::Contains(Position{-1, -1}));
}

TEST(Position, HasNeighboursBeyondTheRangeOfAnInt) {
    const Position distant{5'000'000'000, 5'000'000'000};

    EXPECT_THAT(distant.neighbours(), testing::Contains(Position{5'000'000'001, 5'000'000'001}));
}

TEST(Position, RefusesNeighboursBeyondTheRange) {
    EXPECT_THROW((Position{largest, 0}.neighbours()), Error);
    EXPECT_THROW((Position{smallest, 0}.neighbours()), Error);
    EXPECT_THROW((Position{0, largest}.neighbours()), Error);
    EXPECT_THROW((Position{0, smallest}.neighbours()), Error);
}

TEST(Position, HasNeighboursUpToTheEndOfTheRange) {
    const Position last{largest - 1, smallest + 1};

    EXPECT_THAT(last.neighbours(), testing::Contains(Position{largest, smallest}));
}

TEST(Position, SortsByRowFirst) {
    EXPECT_LT((Position{9, 0}), (Position{0, 1}));
}

TEST(Position, SortsByColumnWithinARow) {
    EXPECT_LT((Position{-1, 4}), (Position{0, 4}));
}

}  // namespace
}  // namespace life
