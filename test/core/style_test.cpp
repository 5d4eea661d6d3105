#include "contracts/style_contract.hpp"
#include "life/block_style.hpp"

namespace life {
namespace {

TEST(PlainStyle, LeavesThePictureAsItIs) {
    EXPECT_THAT(PlainStyle().draw({"O.", ".O"}), testing::ElementsAre("O.", ".O"));
}

TEST(BlockStyle, DrawsCellsAsBlocksThatShareABorder) {
    EXPECT_THAT(BlockStyle().draw({"O..", ".OO"}), testing::ElementsAre("             ",  //
                                                                        " ### ... ... ",  //
                                                                        " ### ... ... ",  //
                                                                        " ### ... ... ",  //
                                                                        "             ",  //
                                                                        " ... ### ### ",  //
                                                                        " ... ### ### ",  //
                                                                        " ... ### ### ",  //
                                                                        "             "));
}

INSTANTIATE_TYPED_TEST_SUITE_P(Plain, StyleContract, PlainStyle, );
INSTANTIATE_TYPED_TEST_SUITE_P(Blocks, StyleContract, BlockStyle, );

}  // namespace
}  // namespace life
