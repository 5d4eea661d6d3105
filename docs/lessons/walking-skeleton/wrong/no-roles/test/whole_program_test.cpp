#include <sstream>
#include <string>

#include <gtest/gtest.h>

#include "application.hpp"

namespace {

std::string output_for(const std::string& text) {
    std::istringstream input(text);
    std::ostringstream output;
    run_contest(input, output);
    return output.str();
}

TEST(WholeProgram, TheOnlyEntryWins) {
    EXPECT_EQ(output_for("blinker OOO\n"), "blinker scores 3.\nThe winner is blinker.\n");
}

TEST(WholeProgram, TheScoreIsThePopulationAfterTwentyGenerations) {
    EXPECT_EQ(output_for("r .OO OO. .O.\n"), "r scores 32.\nThe winner is r.\n");
}

TEST(WholeProgram, NobodyWinsIfTheOnlyEntryIsTooBig) {
    EXPECT_EQ(output_for("slab OOOO OOO\n"), "slab is too big.\nNobody wins.\n");
}

TEST(WholeProgram, TheFirstOfEqualScoresWins) {
    EXPECT_EQ(output_for("a OOO OOO\n\nb OOO OOO\n"), "a scores 6.\nb scores 6.\nThe winner is a.\n");
}

TEST(WholeProgram, AScoreOfZeroCannotWin) {
    EXPECT_EQ(output_for("dot O\n"), "dot scores 0.\nNobody wins.\n");
}

}  // namespace
