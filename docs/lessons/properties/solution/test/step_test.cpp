#include "life/step.hpp"

#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace life {
namespace {

Cells shifted(const Cells& cells, int dx, int dy) {
    Cells result;
    for (const Position cell : cells) {
        result.insert({cell.x + dx, cell.y + dy});
    }
    return result;
}

Cells mirrored(const Cells& cells) {
    Cells result;
    for (const Position cell : cells) {
        result.insert({-cell.x, cell.y});
    }
    return result;
}

/// A quarter turn clockwise.
Cells turned(const Cells& cells) {
    Cells result;
    for (const Position cell : cells) {
        result.insert({-cell.y, cell.x});
    }
    return result;
}

rc::Gen<int> between(int first, int last) {
    return rc::gen::resize(100, rc::gen::inRange(first, last + 1));
}

/// Small, so that the cells of a soup are close enough to meet.
constexpr int side = 7;

rc::Gen<Cells> soup() {
    const auto places = rc::gen::container<std::vector<int>>(between(0, side * side - 1));
    return rc::gen::map(places, [](const std::vector<int>& chosen) {
        Cells cells;
        for (const int place : chosen) {
            cells.insert({place % side, place / side});
        }
        return cells;
    });
}

RC_GTEST_PROP(Step, CommutesWithAShift, ()) {
    const Cells cells = *soup();
    const int dx = *between(-1000, 1000);
    const int dy = *between(-1000, 1000);

    RC_ASSERT(step(shifted(cells, dx, dy)) == shifted(step(cells), dx, dy));
}

RC_GTEST_PROP(Step, CommutesWithAReflection, ()) {
    const Cells cells = *soup();

    RC_ASSERT(step(mirrored(cells)) == mirrored(step(cells)));
}

RC_GTEST_PROP(Step, CommutesWithAQuarterTurn, ()) {
    const Cells cells = *soup();

    RC_ASSERT(step(turned(cells)) == turned(step(cells)));
}

RC_GTEST_PROP(Step, MovesAGliderDownAndRightInFourSteps, ()) {
    const Cells glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    const int x = *between(-1000, 1000);
    const int y = *between(-1000, 1000);
    const Cells start = shifted(glider, x, y);

    RC_ASSERT(step(step(step(step(start)))) == shifted(start, 1, 1));
}

TEST(Step, KillsACellWithSixNeighbours) {
    const Cells crowd{{0, 0}, {1, 0}, {2, 0}, {1, 1}, {0, 2}, {1, 2}, {2, 2}};

    EXPECT_FALSE(step(crowd).contains({1, 1}));
}

TEST(Step, GivesBirthBetweenThreeCorners) {
    const Cells corners{{0, 0}, {2, 0}, {0, 2}};
    const Cells middle{{1, 1}};

    EXPECT_EQ(step(corners), middle);
}

}  // namespace
}  // namespace life
