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

}  // namespace
}  // namespace life
