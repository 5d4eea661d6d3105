#pragma once

#include <limits>

#include <gmock/gmock.h>

#include "life/cell_store.hpp"

namespace life {

/// What every CellStore must do. The type parameter is the store, which starts empty.
template <class Store>
class CellStoreContract : public testing::Test {
protected:
    Store store;
};

TYPED_TEST_SUITE_P(CellStoreContract);

TYPED_TEST_P(CellStoreContract, StartsEmpty) {
    EXPECT_THAT(this->store.cells(), testing::IsEmpty());
    EXPECT_EQ(this->store.size(), 0U);
    EXPECT_EQ(this->store.find({0, 0}), std::nullopt);
}

TYPED_TEST_P(CellStoreContract, FindsLiveAndDeadCells) {
    const Cell live{{1, 2}, State::alive};
    const Cell dead{{-3, 4}, State::dead};

    this->store.put(live);
    this->store.put(dead);

    EXPECT_THAT(this->store.find({1, 2}), testing::Optional(live));
    EXPECT_THAT(this->store.find({-3, 4}), testing::Optional(dead));
    EXPECT_THAT(this->store.cells(), testing::UnorderedElementsAre(live, dead));
    EXPECT_EQ(this->store.size(), 2U);
}

TYPED_TEST_P(CellStoreContract, DoesNotConfuseSimilarPositions) {
    this->store.put({{1, 2}, State::alive});

    const std::int64_t beyond_32_bits = (std::int64_t{1} << 32) + 1;
    for (const Position other : {Position{2, 1}, {1, 3}, {0, 2}, {-1, -2}, {beyond_32_bits, 2}}) {
        EXPECT_EQ(this->store.find(other), std::nullopt) << other;
    }
}

TYPED_TEST_P(CellStoreContract, ReplacesTheCellAtAPosition) {
    this->store.put({{1, 2}, State::alive});
    this->store.put({{1, 2}, State::dead});

    EXPECT_THAT(this->store.cells(), testing::ElementsAre(Cell{{1, 2}, State::dead}));
}

TYPED_TEST_P(CellStoreContract, RemovesEveryDeadCellAndNoLiveOne) {
    this->store.put({{0, 0}, State::dead});
    this->store.put({{1, 0}, State::dead});
    this->store.put({{2, 0}, State::alive});
    this->store.put({{3, 0}, State::dead});

    this->store.remove_dead();

    EXPECT_THAT(this->store.cells(), testing::ElementsAre(Cell{{2, 0}, State::alive}));
}

TYPED_TEST_P(CellStoreContract, HoldsTheFarthestPosition) {
    using Limits = std::numeric_limits<std::int64_t>;
    const Cell far_away{{Limits::max(), Limits::min()}, State::alive};

    this->store.put(far_away);

    EXPECT_THAT(this->store.find(far_away.position), testing::Optional(far_away));
}

REGISTER_TYPED_TEST_SUITE_P(CellStoreContract, StartsEmpty, FindsLiveAndDeadCells,
                            DoesNotConfuseSimilarPositions, ReplacesTheCellAtAPosition,
                            RemovesEveryDeadCellAndNoLiveOne, HoldsTheFarthestPosition);

}  // namespace life
