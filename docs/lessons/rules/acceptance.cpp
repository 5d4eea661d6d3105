#include <gtest/gtest.h>

#include "life/conway.hpp"

namespace life {
namespace {

void expect_next(State current, int fewest, int most, State expected) {
    for (int count = fewest; count <= most; ++count) {
        EXPECT_EQ(next_state(current, count), expected)
            << current << ", with " << count << " live neighbours";
    }
}

TEST(Acceptance, Loneliness) {
    expect_next(State::alive, 0, 1, State::dead);
}

TEST(Acceptance, Survival) {
    expect_next(State::alive, 2, 3, State::alive);
}

TEST(Acceptance, Overcrowding) {
    expect_next(State::alive, 4, 8, State::dead);
}

TEST(Acceptance, Birth) {
    expect_next(State::dead, 3, 3, State::alive);
}

TEST(Acceptance, OtherDeadCellsStayDead) {
    expect_next(State::dead, 0, 2, State::dead);
    expect_next(State::dead, 4, 8, State::dead);
}

}  // namespace
}  // namespace life
