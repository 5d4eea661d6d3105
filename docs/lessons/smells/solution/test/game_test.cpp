#include "game.hpp"

#include <initializer_list>
#include <optional>
#include <sstream>
#include <string>

#include <gtest/gtest.h>

#include "bounds.hpp"
#include "colony.hpp"
#include "format.hpp"

namespace {

/// All that the program writes for this input. Only this helper knows how a game is started.
std::string output_for(const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    Game(in, out).run();
    return out.str();
}

TEST(Game, StartsWithNoLiveCell) {
    EXPECT_EQ(output_for("show\n"), "Generation 0: 0 alive\n");
}

TEST(Game, DrawsTheSmallestRectangleThatHoldsTheLiveCells) {
    EXPECT_EQ(output_for("add 1 6\nadd 2 4\nshow\n"), "Generation 0: 2 alive\n..*\n*..\nArea: 6\n");
}

TEST(Game, CountsACellOnceIfItIsAddedTwice) {
    EXPECT_EQ(output_for("add -1 -1\nadd -1 -1\nshow\n"), "Generation 0: 1 alive\n*\nArea: 1\n");
}

TEST(Game, TurnsARowOfThreeIntoAColumn) {
    EXPECT_EQ(output_for("add 0 0\nadd 0 1\nadd 0 2\nstep\nshow\n"),
              "Generation 1: 3 alive\n*\n*\n*\nArea: 3\n");
}

TEST(Game, KeepsCountingGenerationsAfterTheLastCellDies) {
    EXPECT_EQ(output_for("add 0 0\nstep\nstep\nshow\n"), "Generation 2: 0 alive\n");
}

TEST(Game, RefusesAPositionThatIsNotTwoNumbers) {
    EXPECT_EQ(output_for("add 1 x\nshow\n"), "Bad position.\nGeneration 0: 0 alive\n");
}

TEST(Game, RefusesAPositionThatIsFarAway) {
    EXPECT_EQ(output_for("add 0 500\n"), "Bad position.\n");
}

TEST(Game, CarriesOnAfterAnUnknownCommand) {
    EXPECT_EQ(output_for("jump\nshow\n"), "Unknown command.\nGeneration 0: 0 alive\n");
}

// The tests above came with the starter, and have not changed. Each test below uses one extracted part.

TEST(Bounds, StartsAsOneCell) {
    EXPECT_EQ(Bounds({4, 7}).area(), 1);
}

TEST(Bounds, GrowsInEveryDirection) {
    Bounds bounds({4, 7});

    bounds.include({3, 9});
    bounds.include({5, 6});

    EXPECT_EQ(bounds.top(), 3);
    EXPECT_EQ(bounds.left(), 6);
    EXPECT_EQ(bounds.bottom(), 5);
    EXPECT_EQ(bounds.right(), 9);
    EXPECT_EQ(bounds.area(), 12);
}

Colony colony_of(std::initializer_list<Position> cells) {
    Colony colony;
    for (const Position cell : cells) {
        colony.add(cell);
    }
    return colony;
}

TEST(Colony, AColumnOfThreeGivesBirthOnBothSides) {
    Colony colony = colony_of({{0, 0}, {1, 0}, {2, 0}});

    colony.step();

    EXPECT_TRUE(colony.is_alive({1, -1}));
    EXPECT_TRUE(colony.is_alive({1, 1}));
    EXPECT_EQ(colony.population(), 3);
}

TEST(Colony, ACellWithFourNeighboursDies) {
    Colony colony = colony_of({{1, 1}, {0, 0}, {0, 2}, {2, 0}, {2, 2}});

    colony.step();

    EXPECT_FALSE(colony.is_alive({1, 1}));
}

std::optional<Position> position_in(const std::string& text) {
    std::istringstream words(text);
    return read_position(words);
}

TEST(Format, ReadsAPositionAtTheLimits) {
    EXPECT_EQ(position_in("-99 99"), (Position{-99, 99}));
    EXPECT_EQ(position_in("99 -99"), (Position{99, -99}));
}

TEST(Format, RefusesAPositionJustBeyondTheLimits) {
    for (const char* text : {"100 0", "-100 0", "0 100", "0 -100"}) {
        EXPECT_FALSE(position_in(text).has_value()) << text;
    }
}

}  // namespace
