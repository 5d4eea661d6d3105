#include "legacy.hpp"

#include <sstream>
#include <string>

#include <gtest/gtest.h>

#include "board.hpp"
#include "format.hpp"

namespace {

/// All that a caller can see: the output, and then the exit status.
std::string run(const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    const int status = run_life(in, out);
    return out.str() + "[" + std::to_string(status) + "]";
}

// The characterisation tests. They passed on the tangled function, and have not changed since.

TEST(Legacy, ABlinkerTurns) {
    EXPECT_EQ(run("5 3 1\n.....\n.***.\n.....\n"), "..*..\n..*..\n..*..\n3 alive\n[0]");
}

TEST(Legacy, PrintsOnlyTheLastGeneration) {
    EXPECT_EQ(run("5 3 2\n.....\n.***.\n.....\n"), ".....\n.***.\n.....\n3 alive\n[0]");
}

TEST(Legacy, CrowdedCellsDie) {
    EXPECT_EQ(run("5 2 1\n.***.\n.***.\n"), ".*.*.\n.*.*.\n4 alive\n[0]");
}

TEST(Legacy, ShortRowsAreFilledWithDeadCells) {
    EXPECT_EQ(run("4 3 1\n**\n**\n\n"), "**..\n**..\n....\n4 alive\n[0]");
}

TEST(Legacy, IgnoresWhatIsLeftOver) {
    EXPECT_EQ(run("4 2 1 a block\n**..**\n**..**\n****\n"), "**..\n**..\n4 alive\n[0]");
}

TEST(Legacy, RefusesABadHeader) {
    for (const std::string header :
         {"", "1 1", "1 1 x", "0 1 1", "1 0 1", "1 1 -1", "101 1 1", "1 101 1", "1 1 1001"}) {
        EXPECT_EQ(run(header + "\n"), "bad header\n[1]") << "for '" << header << "'";
    }
}

TEST(Legacy, AcceptsAHeaderAtItsLimits) {
    EXPECT_EQ(run("1 1 0\n"), "missing row 1\n[2]");
    EXPECT_EQ(run("100 100 1000\n"), "missing row 1\n[2]");
}

TEST(Legacy, NamesTheFirstMissingRow) {
    EXPECT_EQ(run("2 4 1\n..\n..\n"), "missing row 3\n[2]");
}

TEST(LegacyQuirk, NoGenerationsMeansOne) {
    EXPECT_EQ(run("5 1 0\n.***.\n"), "..*..\n1 alive\n[0]");
}

TEST(LegacyQuirk, AnythingButADotIsAlive) {
    EXPECT_EQ(run("4 2 1\nO ..\n0x..\n"), "**..\n**..\n4 alive\n[0]");
}

TEST(LegacyQuirk, TheSidesJoin) {
    EXPECT_EQ(run("4 2 1\n*..*\n*..*\n"), "*..*\n*..*\n4 alive\n[0]");
}

TEST(LegacyQuirk, TheTopAndBottomDoNotJoin) {
    EXPECT_EQ(run("4 4 1\n.**.\n....\n....\n.**.\n"), "....\n....\n....\n....\n0 alive\n[0]");
}

TEST(LegacyQuirk, ACellOnABoardOneWideIsItsOwnNeighbourTwice) {
    EXPECT_EQ(run("1 1 1\n*\n"), "*\n1 alive\n[0]");
}

// The parts that were pulled out can be tested alone.

TEST(Board, ACellIsBornBesideThree) {
    Board board(4, 2);
    board.set_alive(0, 0);
    board.set_alive(1, 0);
    board.set_alive(0, 1);

    const Board next = board.next();

    EXPECT_TRUE(next.is_alive(1, 1));
    EXPECT_EQ(next.population(), 4);
}

TEST(Format, ReadsABoardWithoutRunningIt) {
    std::istringstream in(".*\n");

    const Board board = read_board(in, Header{.width = 2, .height = 1});

    EXPECT_FALSE(board.is_alive(0, 0));
    EXPECT_TRUE(board.is_alive(1, 0));
}

TEST(Format, WritesTheRowsAndThePopulation) {
    Board board(3, 2);
    board.set_alive(2, 0);
    std::ostringstream out;

    write_report(out, board);

    EXPECT_EQ(out.str(), "..*\n...\n1 alive\n");
}

}  // namespace
