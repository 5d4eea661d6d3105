#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "app.hpp"
#include "board.hpp"
#include "format.hpp"
#include "rules.hpp"

namespace {

using Picture = std::vector<std::string>;

Board board_of(const Picture& picture) {
    Board board(static_cast<int>(picture.size()), static_cast<int>(picture.front().size()));
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            board.set(row, column, picture[row][column] == '*');
        }
    }
    return board;
}

Picture picture_of(const Board& board) {
    Picture picture(board.rows());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            picture[row] += board.is_alive(row, column) ? '*' : '.';
        }
    }
    return picture;
}

Picture after_step(const Picture& picture) {
    return picture_of(step(board_of(picture)));
}

Generation parsed(const std::string& text) {
    std::istringstream in(text);
    return read_generation(in);
}

TEST(Rules, ALiveCellSurvivesWithTwoOrThreeNeighbours) {
    for (int count = 0; count <= 8; ++count) {
        EXPECT_EQ(lives(true, count), count == 2 || count == 3) << count << " neighbours";
    }
}

TEST(Rules, ADeadCellIsBornWithThreeNeighbours) {
    for (int count = 0; count <= 8; ++count) {
        EXPECT_EQ(lives(false, count), count == 3) << count << " neighbours";
    }
}

TEST(Board, IsDeadBeyondEachEdge) {
    const Board board = board_of({"**", "**"});
    EXPECT_TRUE(board.is_alive(1, 1));
    EXPECT_FALSE(board.is_alive(-1, 0));
    EXPECT_FALSE(board.is_alive(2, 0));
    EXPECT_FALSE(board.is_alive(1, -1));
    EXPECT_FALSE(board.is_alive(0, 2));
}

TEST(Step, ChangesEveryCellAtOnce) {
    EXPECT_EQ(after_step({"....", "***.", "...."}), (Picture{".*..", ".*..", ".*.."}));
}

TEST(Step, CountsDiagonalNeighbours) {
    EXPECT_EQ(after_step({"*.*", "...", "*.."}), (Picture{"...", ".*.", "..."}));
}

TEST(Step, GrowsNothingBeyondTheEdge) {
    EXPECT_EQ(after_step({"***", "...", "..."}), (Picture{".*.", ".*.", "..."}));
}

TEST(Format, ReadsTheNumberAndThenRowsBeforeColumns) {
    const Generation generation = parsed("Generation 41:\n2 3\n..*\n*..\n");
    EXPECT_EQ(generation.number, 41);
    EXPECT_EQ(picture_of(generation.board), (Picture{"..*", "*.."}));
}

TEST(Format, TakesAMissingNumberAsZero) {
    EXPECT_EQ(parsed("1 1\n*\n").number, 0);
}

TEST(Format, RefusesARowOfTheWrongLength) {
    EXPECT_THROW(parsed("1 2\n*\n"), std::invalid_argument);
    EXPECT_THROW(parsed("1 2\n***\n"), std::invalid_argument);
}

TEST(Format, RefusesAStrangeCharacter) {
    EXPECT_THROW(parsed("1 2\n*x\n"), std::invalid_argument);
}

TEST(Format, RefusesABadSize) {
    EXPECT_THROW(parsed(""), std::invalid_argument);
    EXPECT_THROW(parsed("-1 2\n"), std::invalid_argument);
}

TEST(Format, WritesTheNumberTheSizeAndTheRows) {
    std::ostringstream out;
    write_generation(out, {.number = 7, .board = board_of({"..*", "*.."})});
    EXPECT_EQ(out.str(), "Generation 7:\n2 3\n..*\n*..\n");
}

TEST(App, PrintsTheNextGeneration) {
    std::istringstream in("Generation 4:\n1 3\n***\n");
    std::ostringstream out;
    std::ostringstream errors;
    EXPECT_EQ(run(in, out, errors), 0);
    EXPECT_EQ(out.str(), "Generation 5:\n1 3\n.*.\n");
    EXPECT_EQ(errors.str(), "");
}

TEST(App, PrintsOnlyAnErrorForBadInput) {
    std::istringstream in("2 2\n**\n*x\n");
    std::ostringstream out;
    std::ostringstream errors;
    EXPECT_EQ(run(in, out, errors), 2);
    EXPECT_EQ(out.str(), "");
    EXPECT_NE(errors.str(), "");
}

}  // namespace
