#include <sstream>

#include <gtest/gtest.h>

#include "cells.hpp"

TEST(Cells, ABlinkerTurns) {
    EXPECT_EQ(next(Cells{{0, -1}, {0, 0}, {0, 1}}), (Cells{{-1, 0}, {0, 0}, {1, 0}}));
}

TEST(Cells, AGliderMovesDownAndRight) {
    const Cells glider{{0, 1}, {1, 2}, {2, 0}, {2, 1}, {2, 2}};

    EXPECT_EQ(next(next(next(next(glider)))), (Cells{{1, 2}, {2, 3}, {3, 1}, {3, 2}, {3, 3}}));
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
