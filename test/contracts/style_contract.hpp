#pragma once

#include <gmock/gmock.h>

#include "life/style.hpp"

namespace life {

/// What every Style must do. The type parameter is the style.
template <class AnyStyle>
class StyleContract : public testing::Test {};

TYPED_TEST_SUITE_P(StyleContract);

TYPED_TEST_P(StyleContract, DrawsLinesOfOneLength) {
    const std::vector<std::string> lines = TypeParam().draw({"O..", ".OO"});

    ASSERT_FALSE(lines.empty());
    EXPECT_THAT(lines, testing::Each(testing::SizeIs(lines.front().size())));
}

TYPED_TEST_P(StyleContract, TellsLiveFromDead) {
    EXPECT_NE(TypeParam().draw({"O."}), TypeParam().draw({".O"}));
}

REGISTER_TYPED_TEST_SUITE_P(StyleContract, DrawsLinesOfOneLength, TellsLiveFromDead);

}  // namespace life
