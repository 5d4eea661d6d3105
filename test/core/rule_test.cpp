#include "life/rule.hpp"

#include <string>

#include <gtest/gtest.h>

#include "contracts/rule_contract.hpp"
#include "life/error.hpp"

namespace life {
namespace {

TEST(ConwaysRule, LetsALonelyCellDie) {
    EXPECT_EQ(BirthSurvivalRule::conway().next_state(State::alive, 0), State::dead);
}

/// The next state for 0 to 8 live neighbours, as a row of cells.
std::string fates(const Rule& rule, State current) {
    std::string row;
    for (int live_neighbours = 0; live_neighbours <= 8; ++live_neighbours) {
        row += rule.next_state(current, live_neighbours) == State::alive ? 'O' : '.';
    }
    return row;
}

TEST(ConwaysRule, KeepsALiveCellWithTwoOrThreeNeighbours) {
    EXPECT_EQ(fates(BirthSurvivalRule::conway(), State::alive), "..OO.....");
}

TEST(ConwaysRule, GivesBirthOnExactlyThreeNeighbours) {
    EXPECT_EQ(fates(BirthSurvivalRule::conway(), State::dead), "...O.....");
}

TEST(BirthSurvivalRule, FollowsAnyTwoLists) {
    const BirthSurvivalRule rule({0, 6, 8}, {});

    EXPECT_EQ(fates(rule, State::dead), "O.....O.O");
    EXPECT_EQ(fates(rule, State::alive), ".........");
}

TEST(BirthSurvivalRule, RefusesACountThatNoCellCanHave) {
    EXPECT_THROW(BirthSurvivalRule({9}, {2}), Error);
    EXPECT_THROW(BirthSurvivalRule({3}, {-1}), Error);
}

struct MakeConway {
    static BirthSurvivalRule make() { return BirthSurvivalRule::conway(); }
};
INSTANTIATE_TYPED_TEST_SUITE_P(BirthSurvival, RuleContract, MakeConway, );

}  // namespace
}  // namespace life
