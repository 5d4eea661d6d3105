#include "life/display.hpp"

#include "life/block_style.hpp"
#include "support/fakes.hpp"
#include "support/mocks.hpp"

namespace life {
namespace {

using testing::AnyNumber;
using testing::AtLeast;
using testing::ElementsAre;

// Here the conversation is the point, so the screen is a mock.
TEST(Display, FlushesAfterItsLastLine) {
    MockScreen screen;
    const PlainStyle plain;
    EXPECT_CALL(screen, flush()).Times(AnyNumber());
    {
        const testing::InSequence in_order;
        EXPECT_CALL(screen, write_line("Title"));
        EXPECT_CALL(screen, write_line("O."));
        EXPECT_CALL(screen, write_line(""));
        EXPECT_CALL(screen, flush()).Times(AtLeast(1));
    }

    Display(screen, plain).show("Title", Area::of({2, 1}), {{0, 0}});
}

// Here only the result matters, and a fake says it more simply.
std::vector<std::string> shown(const Area& window, const std::vector<Position>& live,
                               const Style& style = PlainStyle()) {
    FakeScreen screen;
    Display(screen, style).show("Title", window, live);
    return screen.seen();
}

TEST(Display, DrawsXAcrossAndYDown) {
    EXPECT_THAT(shown(Area::of({3, 2}), {{0, 1}, {2, 0}}), ElementsAre("Title", "..O", "O..", ""));
}

TEST(Display, StartsAtTheTopLeftOfTheWindow) {
    EXPECT_THAT(shown({{-5, 7}, {-4, 8}}, {{-4, 7}}), ElementsAre("Title", ".O", "..", ""));
}

TEST(Display, LeavesOutCellsBeyondTheWindow) {
    EXPECT_THAT(shown(Area::of({2, 1}), {{-1, 0}, {2, 0}, {0, 1}, {0, -1}}), ElementsAre("Title", "..", ""));
}

TEST(Display, SaysWhenTheWindowIsEmpty) {
    EXPECT_THAT(shown(Area{}, {}), ElementsAre("Title", "(empty)", ""));
}

TEST(Display, SaysWhenTheWindowIsTooLarge) {
    const std::int64_t longest = Display::longest_side;

    EXPECT_THAT(shown(Area::of({longest, 1}), {}), ElementsAre("Title", std::string(longest, '.'), ""));
    EXPECT_THAT(shown(Area::of({1, longest}), {}), testing::SizeIs(longest + 2));
    EXPECT_THAT(shown(Area::of({longest + 1, 1}), {}), ElementsAre("Title", "(too large to draw)", ""));
    EXPECT_THAT(shown(Area::of({1, longest + 1}), {}), ElementsAre("Title", "(too large to draw)", ""));
}

TEST(Display, DrawsInItsStyle) {
    EXPECT_THAT(shown(Area::of({1, 1}), {{0, 0}}, BlockStyle()), testing::Contains(" ### "));
}

}  // namespace
}  // namespace life
