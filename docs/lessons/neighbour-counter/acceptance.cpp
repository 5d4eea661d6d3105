#include <algorithm>
#include <bit>
#include <cstdlib>
#include <random>
#include <string>

#include <gtest/gtest.h>

#include "life/votes.hpp"

namespace life {
namespace {

Cells sorted(Cells cells) {
    std::sort(cells.begin(), cells.end());
    return cells;
}

Votes without_zeroes(Votes votes) {
    std::erase_if(votes, [](const auto& entry) { return entry.second == 0; });
    return votes;
}

/// A glider near each of the origins. In four generations, each moves one cell right and one down.
Cells gliders(const Cells& origins, std::int64_t moved) {
    Cells cells;
    for (const Position& origin : origins) {
        for (const Position& cell : Cells{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
            cells.push_back({origin.x + cell.x + moved, origin.y + cell.y + moved});
        }
    }
    return sorted(cells);
}

Cells four_generations_after(Cells cells) {
    for (int generation = 0; generation < 4; ++generation) {
        cells = next_generation(cells);
    }
    return sorted(cells);
}

TEST(Acceptance, AnEmptyBoardStaysEmpty) {
    EXPECT_EQ(without_zeroes(count_votes({})), Votes{});
    EXPECT_EQ(next_generation({}), Cells{});
}

TEST(Acceptance, EachCellVotesOnceForEachNeighbour) {
    const Votes expected{{{0, 0}, 1}, {{1, 0}, 2}, {{2, 0}, 2}, {{3, 0}, 1}, {{0, 1}, 1}, {{1, 1}, 1},
                         {{2, 1}, 1}, {{3, 1}, 1}, {{0, 2}, 1}, {{1, 2}, 2}, {{2, 2}, 2}, {{3, 2}, 1}};

    EXPECT_EQ(without_zeroes(count_votes({{1, 1}, {2, 1}})), expected);
    EXPECT_EQ(without_zeroes(count_votes({{1, 1}, {2, 1}, {1, 1}})), expected);
}

TEST(Acceptance, TheRulesHoldForEveryCount) {
    const Position centre{4, 7};
    const auto around = centre.neighbours();
    for (int count = 0; count <= 8; ++count) {
        Cells live(around.begin(), around.begin() + count);
        const Cells from_dead = next_generation(live);
        live.push_back(centre);
        const Cells from_alive = next_generation(live);

        EXPECT_EQ(std::count(from_dead.begin(), from_dead.end(), centre), count == 3 ? 1 : 0)
            << "a dead cell with " << count << " votes";
        EXPECT_EQ(std::count(from_alive.begin(), from_alive.end(), centre), count == 2 || count == 3 ? 1 : 0)
            << "a live cell with " << count << " votes";
    }
}

TEST(Acceptance, ACellListedTwiceSurvivesOnce) {
    EXPECT_EQ(sorted(next_generation({{2, 2}, {3, 2}, {1, 2}, {2, 2}})), (Cells{{2, 1}, {2, 2}, {2, 3}}));
}

TEST(Acceptance, AGliderCrossesZero) {
    EXPECT_EQ(four_generations_after(gliders({{-2, -2}}, 0)), gliders({{-2, -2}}, 1));
}

// The bounding box holds 4e36 positions. Even one of its rows is too long to walk along.
TEST(Acceptance, GlidersFlyHoweverFarApartTheyAre) {
    const std::int64_t far = 1'000'000'000'000'000'000 - 3;  // The gliders stay within the limit.
    const Cells origins{{-far, -far}, {far, -far}, {0, 0}, {-far, far}, {far, far}};

    EXPECT_EQ(four_generations_after(gliders(origins, 0)), gliders(origins, 1));
}

/// The oracle asks the question the usual way round: how many of this position's neighbours are in the list?
int live_around(const Cells& live, Position position) {
    unsigned seen = 0;  // One bit for each place of the 3x3 square, so that a repeat counts once.
    for (const Position cell : live) {
        const std::int64_t dx = cell.x - position.x;
        const std::int64_t dy = cell.y - position.y;
        if (std::abs(dx) <= 1 && std::abs(dy) <= 1 && (dx != 0 || dy != 0)) {
            seen |= 1U << ((3 * dy) + dx + 4);
        }
    }
    return std::popcount(seen);
}

/// One line of three pictures that stand side by side.
std::string side_by_side(std::string left, std::string middle, const std::string& right) {
    left.resize(16, ' ');
    middle.resize(16, ' ');
    return "\n" + left + middle + right;
}

/// The cells in a square and the ring around it: before, as your code leaves them, and as they should be.
std::string drawn(const Cells& before, const Cells& yours, const Cells& right, Position corner, int side) {
    const auto row_of = [&](const Cells& cells, std::int64_t y) {
        std::string row;
        for (std::int64_t x = corner.x - 1; x <= corner.x + side; ++x) {
            row += std::count(cells.begin(), cells.end(), Position{x, y}) > 0 ? 'O' : '.';
        }
        return row;
    };
    std::string text = "drawn from " + to_string(Position{corner.x - 1, corner.y - 1}) + ":";
    text += side_by_side("before", "yours", "right");
    for (std::int64_t y = corner.y - 1; y <= corner.y + side; ++y) {
        text += side_by_side(row_of(before, y), row_of(yours, y), row_of(right, y));
    }
    return text;
}

/// How the code differs from the oracle on cells that lie in a square, or "" if it does not.
std::string mistake_in(const Cells& live, Position corner, int side) {
    Votes votes = without_zeroes(count_votes(live));
    Cells right;
    for (int place = 0; place < (side + 2) * (side + 2); ++place) {
        const Position position{corner.x - 1 + (place % (side + 2)), corner.y - 1 + (place / (side + 2))};
        const int count = live_around(live, position);
        // The map is in reading order too, so this position's entry can only be its first.
        const bool is_listed = !votes.empty() && votes.begin()->first == position;
        const int given = is_listed ? votes.extract(votes.begin()).mapped() : 0;
        if (given != count && (is_listed || !votes.contains(position))) {
            return "count_votes gives " + to_string(position) + " " + std::to_string(given) +
                   " vote(s), but should give it " + std::to_string(count);
        }
        if (count == 3 || (count == 2 && std::count(live.begin(), live.end(), position) > 0)) {
            right.push_back(position);
        }
    }
    if (!votes.empty()) {
        return "count_votes gives votes to " + to_string(votes.begin()->first) + ", which should have none";
    }
    const Cells yours = sorted(next_generation(live));
    return yours == right ? ""
                          : "next_generation gives " + testing::PrintToString(yours) + ",\n" +
                                drawn(live, yours, right, corner, side);
}

TEST(Acceptance, EveryThreeByThreePatternAgreesWithTheOracle) {
    for (int population = 1; population <= 9; ++population) {
        for (unsigned pattern = 0; pattern < 512; ++pattern) {
            Cells live;
            for (int place = 0; place < 9 && std::popcount(pattern) == population; ++place) {
                if (((pattern >> place) & 1U) != 0) {
                    live.push_back({place % 3, place / 3});
                }
            }
            const std::string mistake = live.empty() ? "" : mistake_in(live, {0, 0}, 3);

            ASSERT_TRUE(mistake.empty()) << "For " << testing::PrintToString(live) << ",\n" << mistake;
        }
    }
}

TEST(Acceptance, CellsMayComeInAnyOrderAndMoreThanOnce) {
    const std::int64_t far = 1'000'000'000'000'000'000;
    std::mt19937 random(1970);
    for (int round = 0; round < 50; ++round) {
        for (const Position corner : {Position{-2, -2}, {far - 3, -far}}) {
            Cells live(2 + (round / 5), corner);
            for (Position& cell : live) {
                cell.x += static_cast<int>(random() % (round < 25 ? 2 : 4));
                cell.y += static_cast<int>(random() % (round < 25 ? 2 : 4));
            }
            const std::string mistake = mistake_in(live, corner, 4);

            ASSERT_TRUE(mistake.empty()) << "For " << testing::PrintToString(live) << ",\n" << mistake;
        }
    }
}

}  // namespace
}  // namespace life
