#include <gmock/gmock.h>

#include "life/cell.hpp"

namespace life {
namespace {

TEST(Position, ListsItsTopLeftNeighbourFirst) {
    const Position centre{5, 20};

    EXPECT_EQ(centre.neighbours().front(), (Position{4, 19}));
}

}  // namespace
}  // namespace life
