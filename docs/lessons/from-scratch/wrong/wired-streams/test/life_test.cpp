#include <iostream>
#include <sstream>

#include <gtest/gtest.h>

#include "game.hpp"

TEST(Game, PrintsTheNextGeneration) {
    std::istringstream in("Generation 4:\n1 3\n***\n");
    std::ostringstream out;
    auto* const real_in = std::cin.rdbuf(in.rdbuf());
    auto* const real_out = std::cout.rdbuf(out.rdbuf());
    const int status = Game::play();
    std::cin.rdbuf(real_in);
    std::cout.rdbuf(real_out);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(out.str(), "Generation 5:\n1 3\n.*.\n");
}
