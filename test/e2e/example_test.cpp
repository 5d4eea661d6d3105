#include "e2e/driver.hpp"

namespace life {
namespace {

using TheExample = EndToEnd;

TEST_F(TheExample, ShowsABlinkerForAsLongAsItIsAsked) {
    EXPECT_EQ(output_of("'" LIFE_EXAMPLE "'", "soon\n1\n"),
              "Generation 0\n...\nOOO\n...\n\nGeneration 1\n.O.\n.O.\n.O.\n\n");
}

}  // namespace
}  // namespace life
