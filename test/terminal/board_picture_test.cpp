#include "terminal/board_picture.hpp"

#include "terminal/doubles.hpp"

namespace life::terminal {
namespace {

Viewport fitted(Size screen, const Area& area) {
    Viewport viewport;
    viewport.resize(screen);
    viewport.fit(area);
    return viewport;
}

std::string drawn(const ScenePtr& scene, Size screen, bool has_unicode = true) {
    return text_of(draw_board(*scene, nullptr, {}, fitted(screen, scene->cells->bounds()), has_unicode));
}

TEST(BoardPicture, UsesTheLargestGlyphsThatFit) {
    const ScenePtr scene = scene_of(glider, {}, {-7, -7});

    EXPECT_EQ(drawn(scene, {6, 3}), "  ██  \n    ██\n██████\n");
    EXPECT_EQ(drawn(scene, {3, 2}), " ▄ \n▄▄█\n");
    EXPECT_EQ(drawn(scene, {2, 1}), "⢀⣢\n");
}

TEST(BoardPicture, IsAsciiWithoutUnicode) {
    EXPECT_EQ(drawn(scene_of(glider), {6, 3}, false), "  []  \n    []\n[][][]\n");
    EXPECT_EQ(drawn(scene_of(glider), {3, 2}, false), " , \n,,:\n");
}

TEST(BoardPicture, MarksBirthsAndDeaths) {
    const Viewport viewport = fitted({6, 1}, Area::of({3, 1}));

    const Line line = draw_board(*scene_of(".OO"), scene_of("OO.").get(), {}, viewport, true).front();

    EXPECT_EQ(line[0].style, SpanStyle::died);
    EXPECT_EQ(line[1].style, SpanStyle::plain);
    EXPECT_EQ(line[2].style, SpanStyle::born);
}

TEST(BoardPicture, ShadesWhatIsOffAFiniteBoard) {
    const ScenePtr scene = scene_of("O.", {.shape = {EdgeKind::dead, {2, 1}}});

    EXPECT_EQ(drawn(scene, {8, 2}, false), "////////\n////[]  \n");
}

TEST(Viewport, ShowsBothEndsOfThePlane) {
    const ScenePtr corners = scene_with({{INT64_MIN, INT64_MIN}, {INT64_MAX, INT64_MAX}});

    EXPECT_EQ(std::ranges::count(drawn(corners, {10, 4}, false), '\''), 2);
}

TEST(Viewport, FollowsOnlyWhatLeavesTheScreen) {
    Viewport viewport = fitted({20, 10}, Area::of({3, 3}));

    viewport.follow({{2, 2}, {4, 4}});
    EXPECT_EQ(viewport.centre(), (Position{1, 1}));
    viewport.follow({{20, 20}, {22, 22}});
    EXPECT_EQ(viewport.centre(), (Position{21, 21}));
}

TEST(Viewport, KeepsTheCellUnderTheMouseWhenItZoomsIn) {
    Viewport viewport = fitted({20, 10}, Area::of({500, 500}));
    const Position cell = viewport.cell_at({7, 2});

    viewport.zoom_in_at({7, 2});

    EXPECT_EQ(viewport.glyphs(), Viewport::Glyphs::blocks);
    EXPECT_EQ(viewport.cell_at({7, 2}), cell);
}

}  // namespace
}  // namespace life::terminal
