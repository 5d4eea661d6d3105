#include <random>

#include <gtest/gtest.h>

#include "life/step.hpp"

namespace life {
namespace {

/// The rules, applied to every cell of a square and of the ring around it.
Cells by_the_rules(const Cells& live, Position corner, int side) {
    Cells next;
    for (std::int64_t y = corner.y - 1; y <= corner.y + side; ++y) {
        for (std::int64_t x = corner.x - 1; x <= corner.x + side; ++x) {
            const Position cell{x, y};
            int count = 0;
            for (const Position neighbour : cell.neighbours()) {
                count += live.contains(neighbour) ? 1 : 0;
            }
            if (count == 3 || (count == 2 && live.contains(cell))) {
                next.insert(cell);
            }
        }
    }
    return next;
}

TEST(Acceptance, AGliderMovesDownAndRightInFourSteps) {
    const Cells glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    const Cells moved{{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}};

    EXPECT_EQ(step(step(step(step(glider)))), moved);
}

TEST(Acceptance, EveryThreeByThreePatternFollowsTheRules) {
    for (int pattern = 0; pattern < 512; ++pattern) {
        Cells live;
        for (int place = 0; place < 9; ++place) {
            if ((pattern & (1 << place)) != 0) {
                live.insert({1 + place % 3, 1 + place / 3});
            }
        }

        ASSERT_EQ(step(live), by_the_rules(live, {1, 1}, 3)) << "from " << testing::PrintToString(live);
    }
}

TEST(Acceptance, SoupsFollowTheRulesAnywhereOnTheBoard) {
    std::mt19937 random(1970);
    const Cells corners{{-3, -3}, {-1'000'000, 999'995}, {999'995, -1'000'000}, {253, 253}};
    for (const Position corner : corners) {
        for (int round = 0; round < 10; ++round) {
            Cells live;
            for (int place = 0; place < 36; ++place) {
                if (random() % 5 < 2) {
                    live.insert({corner.x + place % 6, corner.y + place / 6});
                }
            }

            ASSERT_EQ(step(live), by_the_rules(live, corner, 6)) << "from " << testing::PrintToString(live);
        }
    }
}

}  // namespace
}  // namespace life
