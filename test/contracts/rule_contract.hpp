#pragma once

#include <gtest/gtest.h>

#include "life/rule.hpp"

namespace life {

/// What every Rule must do. The type parameter is a struct whose make() returns the rule to test.
template <class Maker>
class RuleContract : public testing::Test {};

TYPED_TEST_SUITE_P(RuleContract);

TYPED_TEST_P(RuleContract, GivesTheSameAnswersInAnyOrder) {
    const auto asked_upwards = TypeParam::make();
    const auto asked_downwards = TypeParam::make();

    for (const State state : {State::dead, State::alive}) {
        std::vector<State> answers;
        for (int count = 0; count <= 8; ++count) {
            answers.push_back(asked_upwards.next_state(state, count));
        }
        for (int count = 8; count >= 0; --count) {
            EXPECT_EQ(asked_downwards.next_state(state, count), answers.back()) << state << " with " << count;
            answers.pop_back();
        }
    }
}

REGISTER_TYPED_TEST_SUITE_P(RuleContract, GivesTheSameAnswersInAnyOrder);

}  // namespace life
