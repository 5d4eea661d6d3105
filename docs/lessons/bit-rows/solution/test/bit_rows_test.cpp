#include "life/bit_rows.hpp"

#include <random>

#include <gtest/gtest.h>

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

TEST(HalfAdd, AddsEveryPairOfBits) {
    const Sum sum = half_add(Word(0b1100), Word(0b1010));

    EXPECT_EQ(sum.ones.peek(), 0b0110U);
    EXPECT_EQ(sum.twos.peek(), 0b1000U);
}

TEST(FullAdd, AddsEveryThreeBits) {
    const Sum sum = full_add(Word(0b11110000), Word(0b11001100), Word(0b10101010));

    EXPECT_EQ(sum.ones.peek(), 0b10010110U);
    EXPECT_EQ(sum.twos.peek(), 0b11101000U);
}

TEST(NextRow, OnlyTheMiddleOfThreeSurvives) {
    EXPECT_EQ(next_row(Word(0), Word(0b01110), Word(0)).peek(), 0b00100U);
}

TEST(NextRow, ACellIsBornBesideTheMiddleOfThree) {
    EXPECT_EQ(next_row(Word(0b01110), Word(0), Word(0)).peek(), 0b00100U);
    EXPECT_EQ(next_row(Word(0), Word(0), Word(0b01110)).peek(), 0b00100U);
}

TEST(NextBoard, ABlinkerTurns) {
    EXPECT_EQ(next_board({0, 0b111, 0}), (Rows{0b010, 0b010, 0b010}));
}

TEST(NextBoard, AllIsDeadAboveAndBelow) {
    EXPECT_EQ(next_board({0b111, 0, 0}), (Rows{0b010, 0b010, 0}));
    EXPECT_EQ(next_board({0, 0, 0b111}), (Rows{0, 0b010, 0b010}));
}

TEST(NextBoard, AgreesWithTheOracle) {
    for (unsigned seed = 0; seed < 50; ++seed) {
        const Rows board = random_board(seed, seed % 8);

        ASSERT_EQ(next_board(board), slow_next_board(board)) << "seed " << seed;
    }
}

TEST(NextRow, SixNeighboursAreTooMany) {
    EXPECT_EQ(next_row(Word(0b111), Word(0b010), Word(0b111)).peek(), 0U);
}

TEST(NextRow, KeepsToItsBudget) {
    Word::tally = {};

    next_row(Word(0b0110), Word(0b1100), Word(0b0100));

    EXPECT_LE(Word::tally.operations, 100);
    EXPECT_EQ(Word::tally.peeks, 0);
}

}  // namespace
}  // namespace life
