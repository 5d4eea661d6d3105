#include <random>

#include <gtest/gtest.h>

#include "life/bit_rows.hpp"

namespace life {
namespace {

/// 1 for a live cell, and 0 for one that is dead or beyond the edge.
int cell_at(const Rows& rows, int x, int y) {
    const bool is_inside = x >= 0 && x < 64 && y >= 0 && y < std::ssize(rows);
    return is_inside ? static_cast<int>((rows[y] >> x) & 1U) : 0;
}

/// The oracle: Life, one cell at a time.
Rows slow_next_board(const Rows& rows) {
    Rows next(rows.size());
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < 64; ++x) {
            int count = -cell_at(rows, x, y);  // The loops below count the cell itself.
            for (const int dy : {-1, 0, 1}) {
                for (const int dx : {-1, 0, 1}) {
                    count += cell_at(rows, x + dx, y + dy);
                }
            }
            if (count == 3 || (count == 2 && cell_at(rows, x, y) == 1)) {
                next[y] |= std::uint64_t{1} << x;
            }
        }
    }
    return next;
}

/// A board with about half its cells alive. The same seed always gives the same board.
Rows random_board(unsigned seed, std::size_t height) {
    std::mt19937 random(seed);
    Rows rows(height);
    for (std::uint64_t& row : rows) {
        row = random();  // 32 bits at a time.
        row = (row << 32) | random();
    }
    return rows;
}

TEST(Acceptance, TheAddersWorkInEveryColumn) {
    const Word a(0xF0F0F0F0F0F0F0F0);
    const Word b(0xCCCCCCCCCCCCCCCC);
    const Word c(0xAAAAAAAAAAAAAAAA);

    EXPECT_EQ(half_add(b, c).ones.peek(), 0x6666666666666666U);
    EXPECT_EQ(half_add(b, c).twos.peek(), 0x8888888888888888U);
    EXPECT_EQ(full_add(a, b, c).ones.peek(), 0x9696969696969696U);
    EXPECT_EQ(full_add(a, b, c).twos.peek(), 0xE8E8E8E8E8E8E8E8U);
}

TEST(Acceptance, EveryNeighbourhoodFollowsTheRulesInTheMiddleAndAtBothEnds) {
    for (std::uint64_t cells = 0; cells < 512; ++cells) {
        const std::uint64_t places = 1 | (std::uint64_t{1} << 30) | (std::uint64_t{1} << 61);
        const Rows rows{(cells & 7) * places, ((cells >> 3) & 7) * places, (cells >> 6) * places};

        ASSERT_EQ(next_row(Word(rows[0]), Word(rows[1]), Word(rows[2])).peek(), slow_next_board(rows)[1])
            << "above, row and below: " << testing::PrintToString(rows);
    }
}

TEST(Acceptance, BoardsOfAnyHeightAgreeWithTheOracle) {
    for (unsigned seed = 1000; seed < 1040; ++seed) {
        const Rows board = random_board(seed, seed % 10);

        ASSERT_EQ(next_board(board), slow_next_board(board))
            << "seed " << seed << ", height " << board.size();
    }
}

TEST(Acceptance, ARowTakesAHundredOperationsAtMostAndNoPeek) {
    for (unsigned seed = 0; seed < 10; ++seed) {
        const Rows rows = random_board(seed, 3);
        Word::tally = {};

        next_row(Word(rows[0]), Word(rows[1]), Word(rows[2]));

        ASSERT_LE(Word::tally.operations, 100);
        ASSERT_EQ(Word::tally.peeks, 0);
    }
}

TEST(Acceptance, TheBoardIsWorkedOutByNextRow) {
    const Rows board = random_board(1, 32);
    Word::tally = {};

    next_board(board);

    EXPECT_GE(Word::tally.operations, 32) << "next_board should call next_row for each row";
    EXPECT_LE(Word::tally.operations, 32 * 100);
}

}  // namespace
}  // namespace life
