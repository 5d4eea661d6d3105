#include "life/answers.hpp"

#include "support/errors.hpp"

namespace life {
namespace {

using testing::ElementsAre;

TEST(ParseEdgeKind, TakesAWordOrItsStartInEitherCase) {
    EXPECT_EQ(parse_edge_kind("infinite"), EdgeKind::infinite);
    EXPECT_EQ(parse_edge_kind("  Dead "), EdgeKind::dead);
    EXPECT_EQ(parse_edge_kind("W"), EdgeKind::wrap);
}

TEST(ParseEdgeKind, ListsTheChoicesForAnythingElse) {
    for (const char* text : {"", " ", "round", "deadly", "dead wrap"}) {
        EXPECT_THAT([&] { parse_edge_kind(text); }, FailsWith("infinite, dead or wrapped")) << text;
    }
}

TEST(ParseNumbers, ReadsThemAsPeopleTypeThem) {
    EXPECT_THAT(parse_numbers(" (1, -2);(+4,0)\t7X8 "), ElementsAre(1, -2, 4, 0, 7, 8));
    EXPECT_THAT(parse_numbers("  "), ElementsAre());
}

TEST(ParseNumbers, RefusesWhatIsNotAWholeNumber) {
    for (const char* text : {"two", "1.5", "3a", "-", "1-2", "+-1", "x", "()"}) {
        EXPECT_THAT([&] { parse_numbers(text); }, FailsWith("whole numbers")) << text;
    }
}

TEST(ParseNumbers, RefusesANumberBeyond64Bits) {
    EXPECT_THAT(parse_numbers("9223372036854775807"), ElementsAre(INT64_MAX));
    EXPECT_THAT([] { parse_numbers("9223372036854775808"); }, FailsWith("too large"));
}

TEST(ParseSize, ReadsWidthThenHeight) {
    EXPECT_EQ(parse_size("20x1"), (Size{20, 1}));
    EXPECT_EQ(parse_size("1 10"), (Size{1, 10}));
}

TEST(ParseSize, NeedsTwoSidesOfAtLeastOne) {
    for (const char* text : {"", "20", "1 2 3", "0x5", "5x0", "-1x5"}) {
        EXPECT_THAT([&] { parse_size(text); }, FailsWith("such as 20x10")) << text;
    }
}

}  // namespace
}  // namespace life
