#include "analysis/fate.hpp"

#include "analysis/fate_report.hpp"
#include "analysis/json.hpp"
#include "formats/reading_support.hpp"

namespace life {
namespace {

using testing::Optional;

Fate fate_of(const Pattern& pattern, std::uint64_t limit = 200) {
    return find_fate(*universe_of(pattern), pattern.about.shape, limit, [](std::uint64_t) {});
}

TEST(Fate, TellsTheKindsApart) {
    EXPECT_EQ(fate_of(open_pattern("block")).kind(), "still life");
    EXPECT_EQ(fate_of(open_pattern("blinker")).kind(), "oscillator");
    EXPECT_EQ(fate_of(open_pattern("glider")).kind(), "spaceship");
    EXPECT_EQ(fate_of(open_pattern("diehard")).kind(), "empty");
    EXPECT_EQ(fate_of(open_pattern("gosper-gun"), 70).kind(), "unknown");
}

TEST(Fate, GivesThePeriodTheMoveAndWhereTheyBegin) {
    EXPECT_THAT(fate_of(open_pattern("lwss")).cycle, Optional(Cycle{0, 4, {-2, 0}}));
    EXPECT_THAT(fate_of(open_pattern("diehard")).cycle, Optional(Cycle{130, 1}));
    EXPECT_THAT(fate_of(pattern_in("OOO\n.O.")).cycle, Optional(Cycle{9, 2}));
}

TEST(Fate, LooksExactlyAsFarAsItsLimit) {
    EXPECT_EQ(fate_of(open_pattern("glider"), 3).cycle, std::nullopt);
    EXPECT_EQ(fate_of(open_pattern("glider"), 4).kind(), "spaceship");
}

TEST(Fate, IsNotFooledByAGliderThatWillMeetAnEdge) {
    EXPECT_EQ(fate_of(on_board(open_pattern("glider"), {EdgeKind::dead, {10, 10}})).kind(), "still life");
    EXPECT_THAT(fate_of(on_board(open_pattern("glider"), {EdgeKind::wrap, {10, 10}})).cycle,
                Optional(Cycle{0, 40}));
}

TEST(Fate, IsNotEmptyIfTheRuleGivesBirthFromNothing) {
    EXPECT_EQ(fate_of(pattern_in("x = 0, y = 0, rule = B0/S:T4,4\n!")).kind(), "oscillator");
}

TEST(Speed, IsWrittenAsPeopleWriteIt) {
    EXPECT_EQ(speed_of({0, 4, {-1, 1}}), "c/4 diagonal");
    EXPECT_EQ(speed_of({0, 4, {-2, 0}}), "c/2 orthogonal");
    EXPECT_EQ(speed_of({0, 10, {0, 4}}), "2c/5 orthogonal");
    EXPECT_EQ(speed_of({0, 1, {0, 1}}), "c orthogonal");
    EXPECT_EQ(speed_of({0, 6, {-1, 2}}), "(2,1)c/6 oblique");
}

TEST(Sparkline, SpansItsRangeAndKeepsPeaks) {
    EXPECT_EQ(sparkline({10, 17, 13}, 9, true), "▁█▄");
    EXPECT_EQ(sparkline({0, 0, 0, 9, 0, 0}, 3, false), "_#_");
    EXPECT_EQ(sparkline({5, 5}, 9, false), "__");
}

}  // namespace
}  // namespace life
