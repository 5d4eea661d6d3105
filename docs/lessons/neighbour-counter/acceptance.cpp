#include <algorithm>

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
    const std::int64_t far = 1'000'000'000'000'000'000;
    const Cells origins{{-far, -far}, {far, -far}, {0, 0}, {-far, far}, {far, far}};

    EXPECT_EQ(four_generations_after(gliders(origins, 0)), gliders(origins, 1));
}

}  // namespace
}  // namespace life
