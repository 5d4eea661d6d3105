#include "life/display.hpp"

#include <gmock/gmock.h>

#include "life/block_style.hpp"

namespace life {
namespace {

class MockScreen : public Screen {
public:
    MOCK_METHOD(void, write_line, (const std::string& line), (override));
    MOCK_METHOD(void, flush, (), (override));
};

/// Shows the cells, and expects these lines between the title and the empty line.
void expect_lines(const Area& window, const std::vector<Position>& live,
                  const std::vector<std::string>& lines, const Style& style = PlainStyle()) {
    testing::NiceMock<MockScreen> screen;
    const testing::InSequence in_order;
    EXPECT_CALL(screen, write_line("Title"));
    for (const std::string& line : lines) {
        EXPECT_CALL(screen, write_line(line));
    }
    EXPECT_CALL(screen, write_line(""));

    Display(screen, style).show("Title", window, live);
}

TEST(Display, SaysWhenTheWindowIsEmpty) {
    expect_lines(Area{}, {}, {"(empty)"});
}

TEST(Display, DrawsXAcrossAndYDown) {
    expect_lines(Area::of({3, 2}), {{0, 1}, {2, 0}}, {"..O", "O.."});
}

TEST(Display, DrawsInItsStyle) {
    expect_lines(Area::of({1, 1}), {{0, 0}}, {"     ", " ### ", " ### ", " ### ", "     "}, BlockStyle());
}

TEST(Display, StartsAtTheTopLeftOfTheWindow) {
    expect_lines({{-1, 1}, {1, 2}}, {{0, 1}}, {".O.", "..."});
}

TEST(Display, LeavesOutCellsBeyondTheWindow) {
    expect_lines(Area::of({2, 1}), {{-1, 0}, {2, 0}, {0, 1}, {0, -1}}, {".."});
}

TEST(Display, DrawsUpToTheLimitAndNoFurther) {
    const std::int64_t longest = Display::longest_side;

    expect_lines(Area::of({longest, 1}), {}, {std::string(longest, '.')});
    expect_lines(Area::of({longest + 1, 1}), {}, {"(too large to draw)"});
    expect_lines(Area::of({1, longest + 1}), {}, {"(too large to draw)"});
}

TEST(Display, FlushesAfterItsLastLine) {
    MockScreen screen;
    const PlainStyle plain;
    EXPECT_CALL(screen, flush()).Times(testing::AnyNumber());
    const testing::InSequence in_order;
    EXPECT_CALL(screen, write_line).Times(3);
    EXPECT_CALL(screen, flush()).Times(testing::AtLeast(1));

    Display(screen, plain).show("Title", Area::of({1, 1}), {});
}

}  // namespace
}  // namespace life
