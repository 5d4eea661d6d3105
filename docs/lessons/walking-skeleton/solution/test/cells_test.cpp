#include "cells.hpp"

#include <gtest/gtest.h>

namespace {

TEST(NextGeneration, ABlinkerTurns) {
    EXPECT_EQ(next_generation({{0, 1}, {1, 1}, {2, 1}}), (Cells{{1, 0}, {1, 1}, {1, 2}}));
}

TEST(NextGeneration, ACellWithThreeNeighboursSurvives) {
    const Cells block{{0, 0}, {1, 0}, {0, 1}, {1, 1}};

    EXPECT_EQ(next_generation(block), block);
}

TEST(NextGeneration, NoCellIsBornWithFourNeighbours) {
    const Cells tub{{1, 0}, {0, 1}, {2, 1}, {1, 2}};

    EXPECT_EQ(next_generation(tub), tub);
}

}  // namespace
