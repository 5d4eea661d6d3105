#include "text/strings.hpp"

#include <gmock/gmock.h>

namespace life {
namespace {

using testing::ElementsAre;

TEST(Trimmed, DropsSpaceAtBothEnds) {
    EXPECT_EQ(trimmed(" \ta b\r\n"), "a b");
    EXPECT_EQ(trimmed("  "), "");
}

TEST(Lines, KeepBlankOnesAndNeedNoLastNewline) {
    EXPECT_THAT(lines_of("a\n\nb\n"), ElementsAre("a", "", "b"));
    EXPECT_THAT(lines_of("a\nb"), ElementsAre("a", "b"));
    EXPECT_THAT(lines_of(""), ElementsAre());
}

TEST(Lowercase, ChangesOnlyAsciiLetters) {
    EXPECT_EQ(lowercase("B3/S23 \xC3\x89"), "b3/s23 \xC3\x89");
}

TEST(Wrapped, BreaksAtSpacesAndInsideAWordThatIsTooLong) {
    EXPECT_THAT(wrapped_lines("one two three", 7), ElementsAre("one two", "three"));
    EXPECT_THAT(wrapped_lines("abcdefg", 3), ElementsAre("abc", "def", "g"));
    EXPECT_THAT(wrapped_lines("", 3), ElementsAre());
}

TEST(Replaced, ChangesEveryPlaceAndDoesNotLookInsideWhatItPutsIn) {
    EXPECT_EQ(replaced("a-b-", "-", "--"), "a--b--");
}

}  // namespace
}  // namespace life
