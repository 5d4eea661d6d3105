#pragma once

#include <gmock/gmock.h>

#include "life/edges.hpp"

namespace life {

/// What all Edges must do. The type parameter's make() returns edges that hold at least a 4x3 board.
template <class Maker>
class EdgesContract : public testing::Test {
protected:
    std::unique_ptr<Edges> edges = Maker::make();
};

TYPED_TEST_SUITE_P(EdgesContract);

TYPED_TEST_P(EdgesContract, LeavesAPositionOnTheBoardWhereItIs) {
    for (const Position position : {Position{0, 0}, {3, 0}, {1, 1}, {0, 2}, {3, 2}}) {
        EXPECT_THAT(this->edges->locate(position), testing::Optional(position));
    }
}

TYPED_TEST_P(EdgesContract, LocatesNothingOutsideItsArea) {
    const std::optional<Area> area = this->edges->area();

    for (const Position position : {Position{-1, 0}, {0, -1}, {4, 0}, {0, 3}, {-9, 100}}) {
        const std::optional<Position> found = this->edges->locate(position);
        EXPECT_TRUE(area ? !found || area->contains(*found) : found == position) << position;
    }
}

REGISTER_TYPED_TEST_SUITE_P(EdgesContract, LeavesAPositionOnTheBoardWhereItIs, LocatesNothingOutsideItsArea);

}  // namespace life
