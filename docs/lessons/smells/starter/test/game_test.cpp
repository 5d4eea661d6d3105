#include "game.hpp"

#include <sstream>
#include <string>

#include <gtest/gtest.h>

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

// Your tests of the parts that you extract go here.

}  // namespace
