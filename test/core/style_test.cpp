#include "contracts/style_contract.hpp"
#include "life/block_style.hpp"

namespace life {
namespace {

INSTANTIATE_TYPED_TEST_SUITE_P(Plain, StyleContract, PlainStyle, );
INSTANTIATE_TYPED_TEST_SUITE_P(Blocks, StyleContract, BlockStyle, );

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

}  // namespace
}  // namespace life
