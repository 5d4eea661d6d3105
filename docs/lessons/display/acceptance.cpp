#include <gmock/gmock.h>

#include "life/block_style.hpp"
#include "life/display.hpp"

namespace life {
namespace {

using testing::ElementsAre;

struct RecordingScreen : Screen {
    void write_line(const std::string& line) override { written.push_back(line); }
    void flush() override { flushed = written; }

    std::vector<std::string> written;
    std::vector<std::string> flushed;
};

std::vector<std::string> lines_for(const Area& window, const std::vector<Position>& live,
                                   const Style& style = PlainStyle()) {
    RecordingScreen screen;
    Display(screen, style).show("Day 9", window, live);
    return screen.written;
}

TEST(Acceptance, AnEmptyWindowSaysSo) {
    EXPECT_THAT(lines_for(Area{}, {{0, 0}}), ElementsAre("Day 9", "(empty)", ""));
}

TEST(Acceptance, AGliderIsDrawnTheRightWayRound) {
    EXPECT_THAT(lines_for(Area::of({4, 3}), {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}),
                ElementsAre("Day 9", ".O..", "..O.", "OOO.", ""));
}

TEST(Acceptance, TheStyleDrawsThePicture) {
    EXPECT_THAT(lines_for(Area::of({2, 1}), {{1, 0}}, BlockStyle()), testing::Contains(" ... ### "));
}

TEST(Acceptance, OnlyTheWindowIsDrawn) {
    EXPECT_THAT(lines_for({{-3, 5}, {-1, 6}}, {{-2, 6}, {0, 6}, {-4, 5}, {-2, 7}, {-2, 4}}),
                ElementsAre("Day 9", "...", ".O.", ""));
}

TEST(Acceptance, TheLimitHoldsOnBothSides) {
    const std::int64_t longest = Display::longest_side;

    EXPECT_EQ(lines_for(Area::of({longest, 1}), {}).at(1).size(), 4096U);
    EXPECT_EQ(lines_for(Area::of({1, longest}), {}).size(), 4098U);
    EXPECT_THAT(lines_for(Area::of({longest + 1, 1}), {}), ElementsAre("Day 9", "(too large to draw)", ""));
    EXPECT_THAT(lines_for(Area::of({1, longest + 1}), {}), ElementsAre("Day 9", "(too large to draw)", ""));
}

TEST(Acceptance, EveryLineIsFlushed) {
    const PlainStyle plain;
    for (const Area& window : {Area{}, Area::of({1, 1}), Area::of({9999, 1})}) {
        RecordingScreen screen;
        Display(screen, plain).show("Day 9", window, {});

        EXPECT_EQ(screen.flushed.size(), 3U);
    }
}

}  // namespace
}  // namespace life
