#include <bit>
#include <random>
#include <string>
#include <utility>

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

/// The boards one below another, without the empty columns on the left. Column 0 is on the right, as in
/// binary.
std::string drawn(const Rows& before, const Rows& yours, const Rows& right) {
    std::uint64_t used = 0b111;
    for (const Rows& rows : {before, yours, right}) {
        for (const std::uint64_t row : rows) {
            used |= row;
        }
    }
    std::string text = "with column 0 on the right:";
    for (const auto& [name, rows] : {std::pair{"before ", before}, {"yours  ", yours}, {"right  ", right}}) {
        for (int y = 0; y < std::ssize(rows); ++y) {
            text += std::string("\n") + (y == 0 ? name : "       ");
            for (int x = 63 - std::countl_zero(used); x >= 0; --x) {
                text += cell_at(rows, x, y) == 1 ? 'O' : '.';
            }
        }
    }
    return text;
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
        const std::uint64_t right = slow_next_board(rows)[1];

        const std::uint64_t yours = next_row(Word(rows[0]), Word(rows[1]), Word(rows[2])).peek();

        ASSERT_TRUE(yours == right) << "for the middle row, " << drawn(rows, {yours}, {right});
    }
}

/// Every board of up to four rows that are empty, one cell or a line of three, lowest first. Then random
/// ones.
std::vector<Rows> sample_boards() {
    std::vector<Rows> boards{{}};
    for (std::size_t index = 0; boards[index].size() < 4; ++index) {
        for (const std::uint64_t row : {0b000U, 0b010U, 0b111U}) {
            boards.push_back(boards[index]);
            boards.back().push_back(row);
        }
    }
    for (unsigned seed = 0; seed < 36; ++seed) {
        boards.push_back(random_board(1000 + seed, 1 + (seed / 4)));
    }
    return boards;
}

TEST(Acceptance, BoardsOfAnyHeightAgreeWithTheOracle) {
    for (const Rows& board : sample_boards()) {
        const Rows right = slow_next_board(board);

        const Rows yours = next_board(board);

        ASSERT_TRUE(yours == right) << "for " << board.size() << " row(s), " << drawn(board, yours, right);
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

TEST(Acceptance, EachColumnIsAddedByItself) {
    for (int column = 0; column < 64; ++column) {
        for (std::uint64_t bits = 0; bits < 8; ++bits) {
            const Rows in{(bits & 1) << column, ((bits >> 1) & 1) << column, (bits >> 2) << column};
            const auto digits = [&](std::uint64_t sum) {
                return Rows{(sum % 2) << column, (sum / 2) << column};
            };
            const Sum half = half_add(Word(in[0]), Word(in[1]));
            const Sum full = full_add(Word(in[0]), Word(in[1]), Word(in[2]));

            ASSERT_EQ((Rows{half.ones.peek(), half.twos.peek()}), digits(std::popcount(bits & 3)))
                << "for half_add of " << in[0] << " and " << in[1];
            ASSERT_EQ((Rows{full.ones.peek(), full.twos.peek()}), digits(std::popcount(bits)))
                << "for full_add of " << in[0] << ", " << in[1] << " and " << in[2];
        }
    }
}

TEST(Acceptance, EachRowCostsOneCallOfNextRowAndNoMore) {
    for (int height = 1; height <= 4; ++height) {
        const Rows board = random_board(1, height);
        next_board(board);  // Code may set up a constant in its first call.
        Word::tally = {};
        next_row(Word(1), Word(2), Word(3));
        const int for_one_row = std::exchange(Word::tally, {}).operations;

        next_board(board);

        ASSERT_EQ(Word::tally.operations, height * for_one_row)
            << "for " << height << " row(s), none of them empty";
    }
}

}  // namespace
}  // namespace life
