#pragma once

#include <gmock/gmock.h>

namespace life {

/// What every Screen must do. The type parameter holds a `screen`, and its seen() gives what is on it.
template <class Rig>
class ScreenContract : public testing::Test {};

TYPED_TEST_SUITE_P(ScreenContract);

TYPED_TEST_P(ScreenContract, ShowsEachLineOnceAndInOrderAfterAFlush) {
    TypeParam rig;

    rig.screen.write_line(" one ");
    rig.screen.flush();
    rig.screen.write_line("");
    rig.screen.write_line("two");
    rig.screen.flush();
    rig.screen.flush();

    EXPECT_THAT(rig.seen(), testing::ElementsAre(" one ", "", "two"));
}

REGISTER_TYPED_TEST_SUITE_P(ScreenContract, ShowsEachLineOnceAndInOrderAfterAFlush);

}  // namespace life
