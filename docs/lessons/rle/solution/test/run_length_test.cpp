#include "life/run_length.hpp"

#include <random>

#include <gmock/gmock.h>

namespace life {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

/// The message of the Error that reading the text throws.
std::string error_from(const std::string& text) {
    try {
        from_rle(text);
    } catch (const Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

/// Up to 19 cells, scattered over 14 columns and 6 rows. The same seed always gives the same cells.
LiveCells random_cells(unsigned seed) {
    std::mt19937 random(seed);
    LiveCells cells;
    for (unsigned placed = 0; placed < seed % 20; ++placed) {
        const auto x = static_cast<std::int64_t>(random() % 14);
        const auto y = static_cast<std::int64_t>(random() % 6);
        cells.insert({x, y});
    }
    return cells;
}

TEST(FromRle, ReadsDeadAndLiveCells) {
    EXPECT_EQ(from_rle("obo!"), (LiveCells{{0, 0}, {2, 0}}));
}

TEST(FromRle, StopsAtTheFirstExclamationMark) {
    EXPECT_EQ(from_rle("o!o!"), (LiveCells{{0, 0}}));
}

TEST(FromRle, NeedsNoExclamationMark) {
    EXPECT_EQ(from_rle("o"), (LiveCells{{0, 0}}));
    EXPECT_EQ(from_rle(""), LiveCells{});
}

TEST(FromRle, RepeatsOnlyTheSymbolAfterACount) {
    EXPECT_EQ(from_rle("2obo!"), (LiveCells{{0, 0}, {1, 0}, {3, 0}}));
}

TEST(FromRle, ReadsACountOfSeveralDigits) {
    EXPECT_EQ(from_rle("109bo!"), (LiveCells{{109, 0}}));
}

TEST(FromRle, StartsEachRowAtTheLeft) {
    EXPECT_EQ(from_rle("bo$o!"), (LiveCells{{1, 0}, {0, 1}}));
}

TEST(FromRle, MovesDownAsManyRowsAsTheCountSays) {
    EXPECT_EQ(from_rle("o3$o!"), (LiveCells{{0, 0}, {0, 3}}));
}

TEST(FromRle, MovesDownBeforeTheFirstCell) {
    EXPECT_EQ(from_rle("2$o!"), (LiveCells{{0, 2}}));
}

TEST(FromRle, NamesThePlaceOfABadCharacter) {
    EXPECT_THAT(error_from("12o?!"), HasSubstr("line 1, column 4"));
}

TEST(FromRle, SkipsWhiteSpace) {
    EXPECT_EQ(from_rle(" o\t\r\no!"), (LiveCells{{0, 0}, {1, 0}}));
}

TEST(FromRle, KeepsACountAcrossALineBreak) {
    EXPECT_EQ(from_rle("1\n2\nbo!"), (LiveCells{{12, 0}}));
}

TEST(FromRle, CountsColumnsAfreshOnEachLine) {
    EXPECT_THAT(error_from("3o$\n o?!"), HasSubstr("line 2, column 3"));
}

TEST(ToRle, SurvivesARoundTrip) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        const LiveCells cells = random_cells(seed);
        const std::string text = to_rle(cells);

        ASSERT_EQ(from_rle(text), cells) << "seed " << seed << " was written as " << text;
    }
}

TEST(ToRle, EndsWithAnExclamationMark) {
    EXPECT_THAT(to_rle({}), EndsWith("!"));
    EXPECT_THAT(to_rle({{0, 0}}), EndsWith("!"));
}

TEST(ToRle, WritesEachStretchAsOneRun) {
    const std::string text = to_rle({{4, 2}, {5, 2}, {6, 2}});

    EXPECT_THAT(text, HasSubstr("2$"));
    EXPECT_THAT(text, HasSubstr("4b"));
    EXPECT_THAT(text, HasSubstr("3o"));
}

}  // namespace
}  // namespace life
