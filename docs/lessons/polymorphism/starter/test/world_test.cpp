#include "polymorphism/world.hpp"

#include <cstdint>
#include <optional>

#include <gmock/gmock.h>

#include "polymorphism/mirror_edges.hpp"

namespace polymorphism {
namespace {

using testing::ElementsAre;

class WorldTest : public testing::Test {
protected:
    DeadEdges dead;
    WrapEdges wrap;
    MirrorEdges mirror;
};

TEST_F(WorldTest, TurnsABlinker) {
    World world({".....", ".....", ".OOO.", ".....", "....."}, dead, dead);

    world.step();

    EXPECT_THAT(world.picture(),
                ElementsAre("+#####+", "#.....#", "#..O..#", "#..O..#", "#..O..#", "#.....#", "+#####+"));
}

// Your tests go here.

}  // namespace
}  // namespace polymorphism
