#include <sstream>

#include <gtest/gtest.h>

#include "cells.hpp"

TEST(Cells, ABlinkerTurns) {
    EXPECT_EQ(next(Cells{{0, -1}, {0, 0}, {0, 1}}), (Cells{{-1, 0}, {0, 0}, {1, 0}}));
}

TEST(Play, PrintsOnlyTheCellsOnTheBoard) {
    std::istringstream in("Generation 4:\n1 3\n***\n");
    std::ostringstream out;
    EXPECT_EQ(play(in, out), 0);
    EXPECT_EQ(out.str(), "Generation 5:\n1 3\n.*.\n");
}

TEST(Play, RefusesAShortRow) {
    std::istringstream in("1 3\n**\n");
    std::ostringstream out;
    EXPECT_EQ(play(in, out), 2);
}
