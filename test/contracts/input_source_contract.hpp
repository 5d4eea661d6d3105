#pragma once

#include <gmock/gmock.h>

namespace life {

/// What every InputSource must do. The type parameter is built from what is typed before input ends.
/// It holds a `source`, and its seen() gives the text that the person has been shown.
template <class Rig>
class InputSourceContract : public testing::Test {};

TYPED_TEST_SUITE_P(InputSourceContract);

TYPED_TEST_P(InputSourceContract, GivesOneLineToAQuestionAndThenNothing) {
    TypeParam rig("one two\n\n");

    EXPECT_EQ(rig.source.ask("First?"), "one two");
    EXPECT_EQ(rig.source.ask("Second?"), "");
    EXPECT_EQ(rig.source.ask("Third?"), std::nullopt);
}

TYPED_TEST_P(InputSourceContract, ShowsQuestionsAndReasons) {
    TypeParam rig("x\n");

    rig.source.ask("Size?");
    rig.source.reject("use digits");
    rig.source.ask("Size?");

    EXPECT_THAT(rig.seen(), testing::AllOf(testing::HasSubstr("Size?"), testing::HasSubstr("use digits")));
}

REGISTER_TYPED_TEST_SUITE_P(InputSourceContract, GivesOneLineToAQuestionAndThenNothing,
                            ShowsQuestionsAndReasons);

}  // namespace life
