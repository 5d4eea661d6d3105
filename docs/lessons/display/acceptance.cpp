#include <algorithm>
#include <cstdint>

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

using Lines = std::vector<std::string>;
using Positions = std::vector<Position>;

/// It adds a line under the picture, which shows whether the style was used.
struct UnderlinedStyle : Style {
    Lines draw(const Picture& picture) const override {
        Lines lines = picture;
        lines.emplace_back(picture.at(0).size(), '-');
        return lines;
    }
};

/// One call of show().
struct Frame {
    std::string title;
    Area window;
    Positions live;
};

std::string text_of(const Frame& frame) {
    return "show(\"" + frame.title + "\", the window " + testing::PrintToString(frame.window) + ", " +
           testing::PrintToString(frame.live) + ")";
}

/// The oracle: it asks of each place in the window whether it is in the list.
Lines by_the_contract(const Frame& frame, const Style& style) {
    const auto [top_left, bottom_right] = frame.window;
    if (frame.window.is_empty()) {
        return {frame.title, "(empty)", ""};
    }
    if (std::max(frame.window.size().width, frame.window.size().height) > 4096) {
        return {frame.title, "(too large to draw)", ""};
    }
    Picture picture;
    for (std::int64_t y = top_left.y; y <= bottom_right.y; ++y) {
        std::string& row = picture.emplace_back();
        for (std::int64_t x = top_left.x; x <= bottom_right.x; ++x) {
            row += std::count(frame.live.begin(), frame.live.end(), Position{x, y}) > 0 ? 'O' : '.';
        }
    }
    Lines lines = style.draw(picture);
    lines.insert(lines.begin(), frame.title);
    lines.emplace_back();
    return lines;
}

/// Every list of up to two cells that are in the window, next to it, or 2^32 away from its corner.
std::vector<Positions> lists_around(const Area& window) {
    const auto [left, top] = window.top_left;
    Positions places;
    for (std::int64_t y = top - 1; y <= window.bottom_right.y + 1; ++y) {
        for (std::int64_t x = left - 1; x <= window.bottom_right.x + 1; ++x) {
            places.push_back({x, y});
        }
    }
    places.insert(places.end(), {{left + 4'294'967'296, top}, {left, top - 4'294'967'296}});
    std::vector<Positions> lists{{}};
    for (const Position place : places) {
        lists.push_back({place});
    }
    for (const Position first : places) {
        for (const Position second : {window.top_left, window.bottom_right}) {
            lists.push_back({first, second});
        }
    }
    return lists;
}

TEST(Acceptance, SmallWindowsAreDrawnWhereverTheyAre) {
    const std::int64_t far = 4'000'000'000'000'000'000;
    for (const auto& [width, height] : {Size{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 2}, {2, 3}}) {
        for (const auto& [left, top] : {Position{0, 0}, {-1, -1}, {5, -7}, {-far, far}}) {
            const Area window{{left, top}, {left + width - 1, top + height - 1}};
            for (const Positions& live : lists_around(window)) {
                const Frame frame{"Day 9", window, live};

                ASSERT_EQ(lines_for(window, live), by_the_contract(frame, PlainStyle()))
                    << "for " << text_of(frame);
            }
        }
    }
}

/// An int would take this for 0.
constexpr std::int64_t huge = std::int64_t{1} << 50;

const std::vector<Frame> frames{
    {"A", Area::of({1, 1}), {}},
    {"", Area::of({1, 1}), {{0, 0}}},
    {"B", Area::of({2, 2}), {{1, 1}, {1, 0}, {0, 1}}},
    {"C", Area{}, {}},
    {"No width", {{3, 3}, {2, 5}}, {{3, 3}}},
    {"No height", {{3, 3}, {5, 0}}, {{3, 3}}},
    {"Wide", {{-4096, 0}, {0, 0}}, {{0, 0}}},
    {"Very wide", Area::of({huge + 1, 1}), {}},
    {"Very high", Area::of({1, huge + 1}), {}},
    {"Vast", Area::of({huge, huge}), {}},
    {"Everything", {{INT64_MIN, INT64_MIN}, {INT64_MAX, INT64_MAX}}, {{0, 0}}},
};

TEST(Acceptance, EachCallIsShownAndFlushedWhateverCameBefore) {
    const UnderlinedStyle underlined;
    for (const Frame& earlier : frames) {
        for (const Frame& frame : frames) {
            RecordingScreen screen;
            Display display(screen, underlined);
            display.show(earlier.title, earlier.window, earlier.live);
            screen = RecordingScreen();

            ASSERT_NO_THROW(display.show(frame.title, frame.window, frame.live)) << "for " << text_of(frame);

            ASSERT_EQ(screen.flushed, by_the_contract(frame, underlined))
                << "for " << text_of(frame) << "\nafter " << text_of(earlier);
            ASSERT_EQ(screen.written, screen.flushed) << "for " << text_of(frame);
        }
    }
}

}  // namespace
}  // namespace life
