#include "game.hpp"

#include <sstream>
#include <string>

#include <gtest/gtest.h>

namespace {

std::string output_for(const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    run(in, out);
    return out.str();
}

TEST(Game, MovesAGlider) {
    EXPECT_EQ(output_for("show\nadd 0 1\nadd 1 2\nadd 2 0\nadd 2 1\nadd 2 2\nstep\nshow\n"),
              "Generation 0: 0 alive\nGeneration 1: 5 alive\n*.*\n.**\n.*.\nArea: 9\n");
}

TEST(Game, RefusesOnlyBadLines) {
    EXPECT_EQ(output_for("add -99 99\nadd 100 0\nadd 0 -100\nadd x\njump\n"),
              "Bad position.\nBad position.\nBad position.\nUnknown command.\n");
}

}  // namespace
