#include <gmock/gmock.h>

#include "life/run_length.hpp"

namespace life {
namespace {

using testing::HasSubstr;

std::string error_from(const std::string& text) {
    try {
        from_rle(text);
    } catch (const Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

TEST(Acceptance, AKiteIsReadTheRightWayRound) {
    EXPECT_EQ(from_rle("b2o$3o2$o!"), (LiveCells{{1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}, {0, 3}}));
}

TEST(Acceptance, ReadingEndsAtTheMarkOrWithTheText) {
    EXPECT_EQ(from_rle("bo!oo, and a remark!"), (LiveCells{{1, 0}}));
    EXPECT_EQ(from_rle("bo"), (LiveCells{{1, 0}}));
    EXPECT_EQ(from_rle(""), LiveCells{});
}

TEST(Acceptance, CountsMayHaveSeveralDigits) {
    EXPECT_EQ(from_rle("90$1000000b1o!"), (LiveCells{{1000000, 90}}));
    EXPECT_EQ(from_rle("25o!").size(), 25U);
}

TEST(Acceptance, WhiteSpaceMayStandAnywhere) {
    EXPECT_EQ(from_rle("\to 1\r\n3 b\no !"), (LiveCells{{0, 0}, {14, 0}}));
}

TEST(Acceptance, AnErrorNamesThePlaceOfTheFirstBadCharacter) {
    EXPECT_THAT(error_from("?"), HasSubstr("line 1, column 1"));
    EXPECT_THAT(error_from("10o$Q?!"), HasSubstr("line 1, column 5"));
    EXPECT_THAT(error_from("3o$\r\n\n\t o-!"), HasSubstr("line 3, column 4"));
}

TEST(Acceptance, EveryPatternOfThreeByThreeSurvivesARoundTrip) {
    for (int bits = 0; bits < 512; ++bits) {
        LiveCells cells;
        for (int bit = 0; bit < 9; ++bit) {
            if (((bits >> bit) & 1) != 0) {
                cells.insert({bit % 3, bit / 3});
            }
        }
        const std::string text = to_rle(cells);

        ASSERT_EQ(from_rle(text), cells) << "written as " << text;
        ASSERT_THAT(text, testing::EndsWith("!"));
    }
}

TEST(Acceptance, EachStretchIsOneRun) {
    LiveCells cells;
    for (int x = 340; x < 352; ++x) {
        cells.insert({x, 56});
    }

    EXPECT_THAT(to_rle(cells), testing::AllOf(HasSubstr("56$"), HasSubstr("340b"), HasSubstr("12o")));
}

}  // namespace
}  // namespace life
