#include <random>
#include <utility>

#include <gmock/gmock.h>

#include "life/block_style.hpp"

namespace life {
namespace {

TEST(Acceptance, ALiveCellIsABlockOfHashes) {
    EXPECT_THAT(BlockStyle().draw({"O"}), testing::ElementsAre("     ",  //
                                                               " ### ",  //
                                                               " ### ",  //
                                                               " ### ",  //
                                                               "     "));
}

TEST(Acceptance, ADeadCellIsABlockOfDots) {
    EXPECT_THAT(BlockStyle().draw({"."}), testing::ElementsAre("     ",  //
                                                               " ... ",  //
                                                               " ... ",  //
                                                               " ... ",  //
                                                               "     "));
}

TEST(Acceptance, AWidePictureReadsFromLeftToRight) {
    EXPECT_THAT(BlockStyle().draw({"OO.O."}), testing::ElementsAre("                     ",  //
                                                                   " ### ### ... ### ... ",  //
                                                                   " ### ### ... ### ... ",  //
                                                                   " ### ### ... ### ... ",  //
                                                                   "                     "));
}

TEST(Acceptance, ATallPictureReadsFromTheTopDown) {
    EXPECT_THAT(BlockStyle().draw({"O", "O", "."}), testing::ElementsAre("     ",  //
                                                                         " ### ",  //
                                                                         " ### ",  //
                                                                         " ### ",  //
                                                                         "     ",  //
                                                                         " ### ",  //
                                                                         " ### ",  //
                                                                         " ### ",  //
                                                                         "     ",  //
                                                                         " ... ",  //
                                                                         " ... ",  //
                                                                         " ... ",  //
                                                                         "     "));
}

TEST(Acceptance, AGliderIsDrawnWithTheDeadCellsRoundIt) {
    EXPECT_THAT(BlockStyle().draw({"....", "O.O.", ".OO.", ".O.."}),
                testing::ElementsAre("                 ",  //
                                     " ... ... ... ... ",  //
                                     " ... ... ... ... ",  //
                                     " ... ... ... ... ",  //
                                     "                 ",  //
                                     " ### ... ### ... ",  //
                                     " ### ... ### ... ",  //
                                     " ### ... ### ... ",  //
                                     "                 ",  //
                                     " ... ### ### ... ",  //
                                     " ... ### ### ... ",  //
                                     " ... ### ### ... ",  //
                                     "                 ",  //
                                     " ... ### ... ... ",  //
                                     " ... ### ... ... ",  //
                                     " ... ### ... ... ",  //
                                     "                 "));
}

using Lines = std::vector<std::string>;

/// The oracle: it works out each character by itself. Every fourth row and column is border.
Lines by_the_contract(const Picture& picture) {
    Lines lines((4 * picture.size()) + 1, std::string((4 * picture[0].size()) + 1, ' '));
    for (std::size_t y = 0; y < lines.size(); ++y) {
        for (std::size_t x = 0; x < lines[y].size(); ++x) {
            if (x % 4 != 0 && y % 4 != 0) {
                lines[y][x] = picture[y / 4][x / 4] == 'O' ? '#' : '.';
            }
        }
    }
    return lines;
}

/// Each bit of `cells` is one cell.
Picture picture_from(std::size_t width, std::size_t height, std::uint32_t cells) {
    Picture picture(height, std::string(width, '.'));
    for (std::size_t place = 0; place < width * height; ++place) {
        picture[place / width][place % width] = ((cells >> place) & 1U) != 0 ? 'O' : '.';
    }
    return picture;
}

std::string text_of(const Picture& picture, const Lines& yours, const Lines& right) {
    std::string text =
        "For " + testing::PrintToString(picture) + ", yours is on the left and ours on the right:";
    for (std::size_t y = 0; y < yours.size() || y < right.size(); ++y) {
        text += y < yours.size() ? "\n\"" + yours[y] + "\"" : "\n" + std::string(right[0].size() + 2, ' ');
        text += y < right.size() ? "   \"" + right[y] + "\"" : "";
    }
    return text;
}

TEST(Acceptance, EverySmallPictureKeepsTheContract) {
    for (const auto& [width, height] :
         {std::pair{1U, 1U}, {2, 1}, {1, 2}, {3, 1}, {1, 3}, {2, 2}, {3, 2}, {2, 3}, {3, 3}}) {
        for (std::uint32_t cells = 0; cells < 1U << (width * height); ++cells) {
            const Picture picture = picture_from(width, height, cells);
            const Lines right = by_the_contract(picture);

            const Lines yours = BlockStyle().draw(picture);

            ASSERT_TRUE(yours == right) << text_of(picture, yours, right);
        }
    }
}

TEST(Acceptance, OneStyleDrawsPictureAfterPicture) {
    const BlockStyle style{};
    std::mt19937 random(1970);
    for (std::size_t height = 1; height <= 4; ++height) {
        for (std::size_t width = 1; width <= 8; ++width) {
            const Picture picture = picture_from(width, height, random());
            const Lines right = by_the_contract(picture);

            const Lines yours = style.draw(picture);

            ASSERT_TRUE(yours == right) << "The style had drawn others. " << text_of(picture, yours, right);
        }
    }
}

}  // namespace
}  // namespace life
