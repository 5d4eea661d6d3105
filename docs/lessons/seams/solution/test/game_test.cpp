#include "game.hpp"

#include <chrono>
#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "board.hpp"
#include "clock.hpp"
#include "screen.hpp"

namespace {

using namespace std::chrono_literals;
using testing::_;
using Lines = std::vector<std::string>;

TEST(Board, ABlinkerTurns) {
    EXPECT_EQ(Board({"...", "OOO", "..."}).next().rows(), (Lines{".O.", ".O.", ".O."}));
}

TEST(Board, CrowdedCellsDieAndNothingLivesBeyondTheEdges) {
    EXPECT_EQ(Board({"OOO", "OOO"}).next().rows(), (Lines{"O.O", "O.O"}));
}

TEST(Board, HasLifeIfAnyCellIsAlive) {
    EXPECT_TRUE(Board({"..", ".O"}).has_life());
    EXPECT_FALSE(Board({"..", ".."}).has_life());
}

class FakeScreen : public Screen {
public:
    void write_line(const std::string& line) override { lines.push_back(line); }

    Lines lines;
};

class MockClock : public Clock {
public:
    MOCK_METHOD(void, sleep, (std::chrono::milliseconds delay), (override));
};

class GameTest : public testing::Test {
protected:
    bool play(const std::string& typed) {
        std::istringstream input(typed);
        return Game(input, screen, clock).play();
    }

    FakeScreen screen;
    testing::NiceMock<MockClock> clock;
};

TEST_F(GameTest, AsksThreeQuestionsAndShowsEachGeneration) {
    EXPECT_TRUE(play("OO\nO.\n\n1\n0\n"));

    EXPECT_EQ(screen.lines, (Lines{"Board?", "Generations?", "Delay in ms?", "Generation 0:", "OO", "O.",
                                   "Generation 1:", "OO", "OO"}));
}

TEST_F(GameTest, GivesUpIfInputEndsInTheBoard) {
    EXPECT_FALSE(play("OO\n"));

    EXPECT_EQ(screen.lines, Lines{"Board?"});
}

TEST_F(GameTest, GivesUpIfInputEndsBeforeTheGenerations) {
    EXPECT_FALSE(play("OO\n\n"));

    EXPECT_EQ(screen.lines, (Lines{"Board?", "Generations?"}));
}

TEST_F(GameTest, GivesUpIfInputEndsBeforeTheDelay) {
    EXPECT_FALSE(play("OO\n\n1\n"));

    EXPECT_EQ(screen.lines, (Lines{"Board?", "Generations?", "Delay in ms?"}));
}

TEST_F(GameTest, RefusesABadRowAndKeepsTheGoodOnes) {
    play("\nO.\nOx\nOOO\n.O\n\n0\n0\n");

    EXPECT_EQ(screen.lines, (Lines{"Board?", "Not a row.", "Not a row.", "Not a row.", "Generations?",
                                   "Delay in ms?", "Generation 0:", "O.", ".O"}));
}

TEST_F(GameTest, RefusesABadNumberAndReadsAnother) {
    for (const std::string bad : {"", "two", "-1", "1 ", "10000"}) {
        screen.lines.clear();

        play("O\n\n" + bad + "\n9999\n");

        EXPECT_EQ(screen.lines,
                  (Lines{"Board?", "Generations?", "Not a number from 0 to 9999.", "Delay in ms?"}))
            << "for '" << bad << "'";
    }
}

TEST_F(GameTest, SleepsForTheDelayThatWasTyped) {
    EXPECT_CALL(clock, sleep(9000ms)).Times(400);  // An hour, on a real clock.

    play("OO\nOO\n\n400\n9000\n");
}

TEST_F(GameTest, SleepsOnlyBetweenGenerations) {
    ON_CALL(clock, sleep(_)).WillByDefault([this] { screen.write_line("(pause)"); });

    play("OOO\n\n1\n250\n");

    EXPECT_EQ(screen.lines, (Lines{"Board?", "Generations?", "Delay in ms?", "Generation 0:", "OOO",
                                   "(pause)", "Generation 1:", ".O."}));
}

TEST_F(GameTest, StopsWhenNoLifeIsLeft) {
    EXPECT_CALL(clock, sleep(_)).Times(1);

    EXPECT_TRUE(play("O\n\n5\n250\n"));

    EXPECT_EQ(screen.lines, (Lines{"Board?", "Generations?", "Delay in ms?", "Generation 0:", "O",
                                   "Generation 1:", ".", "No life is left."}));
}

}  // namespace
