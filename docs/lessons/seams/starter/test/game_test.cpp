#include "game.hpp"

#include <chrono>
#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "board.hpp"

namespace {

using namespace std::chrono_literals;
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

// Game has no tests. Yours go here.

}  // namespace
