#include "life/conway.hpp"

#include <tuple>

#include <gtest/gtest.h>

namespace life {
namespace {

TEST(Conway, ALonelyCellDies) {
    EXPECT_EQ(next_state(State::alive, 1), State::dead);
}

TEST(Conway, ACellWithTwoOrThreeNeighboursLivesOn) {
    EXPECT_EQ(next_state(State::alive, 2), State::alive);
    EXPECT_EQ(next_state(State::alive, 3), State::alive);
}

TEST(Conway, ACrowdedCellDies) {
    for (int count = 4; count <= 8; ++count) {
        EXPECT_EQ(next_state(State::alive, count), State::dead) << "with " << count << " live neighbours";
    }
}

TEST(Conway, ACellIsBornWithExactlyThreeNeighbours) {
    EXPECT_EQ(next_state(State::dead, 2), State::dead);
    EXPECT_EQ(next_state(State::dead, 3), State::alive);
    EXPECT_EQ(next_state(State::dead, 4), State::dead);
}

using Example = std::tuple<State, int, State>;  // The state now, the live neighbours, and the next state.

class EveryInput : public testing::TestWithParam<Example> {};

TEST_P(EveryInput, GivesTheNextState) {
    const auto [current, live_neighbours, expected] = GetParam();

    EXPECT_EQ(next_state(current, live_neighbours), expected);
}

INSTANTIATE_TEST_SUITE_P(
    Conway, EveryInput,
    testing::Values(Example{State::dead, 0, State::dead}, Example{State::dead, 1, State::dead},
                    Example{State::dead, 2, State::dead}, Example{State::dead, 3, State::alive},
                    Example{State::dead, 4, State::dead}, Example{State::dead, 5, State::dead},
                    Example{State::dead, 6, State::dead}, Example{State::dead, 7, State::dead},
                    Example{State::dead, 8, State::dead}, Example{State::alive, 0, State::dead},
                    Example{State::alive, 1, State::dead}, Example{State::alive, 2, State::alive},
                    Example{State::alive, 3, State::alive}, Example{State::alive, 4, State::dead},
                    Example{State::alive, 5, State::dead}, Example{State::alive, 6, State::dead},
                    Example{State::alive, 7, State::dead}, Example{State::alive, 8, State::dead}));

}  // namespace
}  // namespace life
