#include "life/display.hpp"

#include <stdexcept>

#include "life/block_style.hpp"
#include "support/fakes.hpp"
#include "support/mocks.hpp"

namespace life {
namespace {

using testing::AnyNumber;
using testing::AtLeast;
using testing::ElementsAre;

TEST(Display, ShowsTheTitleTheCellsAndAnEmptyLine) {
    FakeScreen screen;
    const PlainStyle plain;
    Display display(screen, plain);

    display.show("Title", Area::of({2, 1}), {{0, 0}});

    EXPECT_THAT(screen.seen(), ElementsAre("Title", "O.", ""));
}

// Here the order of the calls matters, so the screen is a mock.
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

// In the other tests only the result matters, so a fake screen is simpler.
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

/// For a test in which nothing is drawn, since a Display cannot be made without a style.
class DummyStyle : public Style {
public:
    std::vector<std::string> draw(const Picture& /*picture*/) const override {
        throw std::logic_error("a dummy must not be used");
    }
};

TEST(Display, SaysWhenTheWindowIsEmpty) {
    EXPECT_THAT(shown(Area{}, {}, DummyStyle()), ElementsAre("Title", "(empty)", ""));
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

/// Records the picture that it was last asked to draw.
class SpyStyle : public Style {
public:
    std::vector<std::string> draw(const Picture& picture) const override {
        last_picture_ = picture;
        return picture;
    }

    const Picture& last_picture() const { return last_picture_; }

private:
    mutable Picture last_picture_;  // Mutable, because draw() is const.
};

TEST(Display, GivesItsStyleTheWholeWindowAsOnePicture) {
    FakeScreen screen;
    const SpyStyle spy;

    Display(screen, spy).show("Title", Area::of({2, 2}), {{1, 0}});

    EXPECT_THAT(spy.last_picture(), ElementsAre(".O", ".."));
}

}  // namespace
}  // namespace life
