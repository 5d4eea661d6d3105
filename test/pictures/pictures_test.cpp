#include <gmock/gmock.h>

#include "pictures/encoders.hpp"
#include "support/scratch_folder.hpp"

#ifdef LIFE_HAS_PNG
#include <png.h>
#endif
#ifdef LIFE_HAS_GIF
#include <gif_lib.h>
#endif

namespace life::pictures {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Canvas two_cells({{-1, 5}, {0, 5}}, {.cell_size = 2, .has_grid = true});

TEST(Canvas, PaintsCellsBetweenGridLines) {
    EXPECT_EQ(two_cells.pixels(), (Size{5, 3}));
    EXPECT_THAT(two_cells.paint_pixels({{0, 5}, {1, 5}}), ElementsAre(grid, grid, grid, grid, grid,  //
                                                                      grid, dead, grid, live, grid,  //
                                                                      grid, grid, grid, grid, grid));
}

TEST(Canvas, ChoosesASizeAndLinesThatSuitTheBoard) {
    EXPECT_EQ(Canvas(Area::of({40, 20}), {}).pixels(), (Size{801, 401}));
    EXPECT_EQ(Canvas(Area::of({400, 200}), {}).pixels(), (Size{800, 400}));
}

TEST(Canvas, ScalesDownAndLosesNoLiveCell) {
    const Canvas plane({{INT64_MIN, 0}, {INT64_MAX, 0}}, {.cell_size = 10});

    const std::vector<std::uint8_t> pixels = plane.paint_pixels({{INT64_MIN, 0}, {INT64_MAX, 0}});

    EXPECT_EQ(plane.pixels(), (Size{Canvas::longest_side, 1}));
    EXPECT_EQ(pixels.front(), live);
    EXPECT_EQ(pixels.back(), live);
}

TEST(Svg, JoinsARunOfCellsAndFollowsTheTheme) {
    const Canvas canvas(Area::of({4, 2}), {.cell_size = 10, .has_grid = false, .is_dark = true});

    EXPECT_THAT(encode_svg(canvas, {{2, 0}, {3, 0}, {0, 1}}),
                testing::AllOf(HasSubstr(R"(d="M20 0h20v10h-20zM0 10h10v10h-10z")"), HasSubstr("#111827"),
                               testing::Not(HasSubstr("stroke"))));
}

#ifdef LIFE_HAS_PNG
TEST(Png, DecodesToThePixelsOfTheCanvas) {
    const std::string bytes = encode_png(two_cells, {{0, 5}});
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    ASSERT_NE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()), 0);
    ASSERT_EQ(image.width * image.height, 15U);
    image.format = PNG_FORMAT_RGB;
    std::array<Colour, 15> colours{};

    ASSERT_NE(png_image_finish_read(&image, nullptr, colours.data(), 0, nullptr), 0);

    EXPECT_EQ(colours[6], two_cells.palette()[dead]);
    EXPECT_EQ(colours[8], two_cells.palette()[live]);
}
#endif

#ifdef LIFE_HAS_GIF
TEST(Gif, DecodesToItsFramesAndTheirDelay) {
    const ScratchFolder folder;
    folder.write("a.gif", encode_gif(two_cells, 250, [](const FrameSink& sink) {
                     sink({{-1, 5}});
                     sink({{0, 5}});
                 }));
    GifFileType* gif = DGifOpenFileName((folder / "a.gif").c_str(), nullptr);
    ASSERT_EQ(DGifSlurp(gif), GIF_OK);
    ASSERT_EQ(gif->ImageCount, 2);
    GraphicsControlBlock timing{};
    DGifSavedExtensionToGCB(gif, 1, &timing);

    EXPECT_EQ(gif->SavedImages[0].RasterBits[6], live);
    EXPECT_EQ(gif->SavedImages[1].RasterBits[6], dead);
    EXPECT_EQ(timing.DelayTime, 25);
    DGifCloseFile(gif, nullptr);
}
#endif

}  // namespace
}  // namespace life::pictures
