#pragma once

#include <chrono>

#include <gtest/gtest.h>

namespace life {

/// What every Clock must do. The type parameter is the clock.
template <class AnyClock>
class ClockContract : public testing::Test {};

TYPED_TEST_SUITE_P(ClockContract);

// A lower bound only, so that a busy machine cannot fail it.
TYPED_TEST_P(ClockContract, HasMovedOnAfterSleeping) {
    TypeParam clock;
    const std::chrono::milliseconds before = clock.now();

    clock.sleep(std::chrono::milliseconds(2));

    EXPECT_GE((clock.now() - before).count(), 2);
}

REGISTER_TYPED_TEST_SUITE_P(ClockContract, HasMovedOnAfterSleeping);

}  // namespace life
