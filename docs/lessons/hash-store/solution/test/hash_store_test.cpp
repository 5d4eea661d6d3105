#include "life/hash_store.hpp"

#include <memory>
#include <set>

#include <gmock/gmock.h>

#include "life/board.hpp"
#include "life/list_store.hpp"

namespace life {
namespace {

using testing::IsEmpty;
using testing::Optional;
using testing::UnorderedElementsAre;

Cell alive(std::int64_t x, std::int64_t y) {
    return {{x, y}, State::alive};
}

Cell dead(std::int64_t x, std::int64_t y) {
    return {{x, y}, State::dead};
}

/// Passes every call on to another store, and counts the look-ups.
class CountingStore : public CellStore {
public:
    CountingStore(CellStore& inner, int& look_ups) : inner_(inner), look_ups_(look_ups) {}

    std::optional<Cell> find(Position position) const override {
        ++look_ups_;
        return inner_.find(position);
    }

    void put(const Cell& cell) override { inner_.put(cell); }
    void remove_dead() override { inner_.remove_dead(); }
    std::vector<Cell> cells() const override { return inner_.cells(); }
    std::size_t size() const override { return inner_.size(); }

private:
    CellStore& inner_;
    int& look_ups_;
};

/// How many look-ups a Board makes in one generation of a row of live cells.
int look_ups_for(int live_cells) {
    HashStore store;
    int look_ups = 0;
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::make_unique<CountingStore>(store, look_ups));
    for (int x = 0; x < live_cells; ++x) {
        board.place({alive(x, 0)});
    }
    board.advance(1, always);
    return look_ups;
}

template <class Store>
class StoreContract : public testing::Test {
protected:
    Store store;
};

using Stores = testing::Types<ListStore, HashStore>;
TYPED_TEST_SUITE(StoreContract, Stores);

TYPED_TEST(StoreContract, StartsEmpty) {
    EXPECT_THAT(this->store.cells(), IsEmpty());
    EXPECT_EQ(this->store.size(), 0U);
}

TYPED_TEST(StoreContract, KeepsLiveAndDeadCells) {
    this->store.put(alive(1, 2));
    this->store.put(dead(-3, 4));

    EXPECT_THAT(this->store.cells(), UnorderedElementsAre(alive(1, 2), dead(-3, 4)));
    EXPECT_EQ(this->store.size(), 2U);
}

TYPED_TEST(StoreContract, FindsLiveAndDeadCells) {
    this->store.put(alive(1, 2));
    this->store.put(dead(-3, 4));

    EXPECT_THAT(this->store.find({1, 2}), Optional(alive(1, 2)));
    EXPECT_THAT(this->store.find({-3, 4}), Optional(dead(-3, 4)));
}

TYPED_TEST(StoreContract, FindsNothingElsewhereInTheRowOrColumn) {
    this->store.put(alive(1, 2));

    EXPECT_EQ(this->store.find({9, 2}), std::nullopt);
    EXPECT_EQ(this->store.find({1, 9}), std::nullopt);
}

TYPED_TEST(StoreContract, ReplacesOnlyTheCellAtThePosition) {
    this->store.put(alive(1, 2));
    this->store.put(alive(1, 9));
    this->store.put(alive(9, 2));

    this->store.put(dead(1, 2));

    EXPECT_THAT(this->store.cells(), UnorderedElementsAre(dead(1, 2), alive(1, 9), alive(9, 2)));
}

TYPED_TEST(StoreContract, RemovesEveryDeadCellAndNoLiveOne) {
    this->store.put(dead(0, 0));
    this->store.put(dead(1, 0));
    this->store.put(alive(2, 0));

    this->store.remove_dead();

    EXPECT_THAT(this->store.cells(), UnorderedElementsAre(alive(2, 0)));
    EXPECT_EQ(this->store.size(), 1U);
}

/// How many different hashes there are among 1,000 positions in a line.
std::size_t hashes_along(Position start, std::int64_t dx, std::int64_t dy) {
    const PositionHash hash;
    std::set<std::size_t> hashes;
    for (std::int64_t step = 0; step < 1000; ++step) {
        hashes.insert(hash({start.x + step * dx, start.y + step * dy}));
    }
    return hashes.size();
}

TEST(PositionHash, SpreadsRowsColumnsAndDiagonals) {
    for (const Position start : {Position{0, 0}, Position{-2000, -2000}}) {
        EXPECT_GE(hashes_along(start, 1, 0), 900U) << "a row from " << start;
        EXPECT_GE(hashes_along(start, 0, 1), 900U) << "a column from " << start;
        EXPECT_GE(hashes_along(start, 1, 1), 900U) << "a falling diagonal from " << start;
        EXPECT_GE(hashes_along(start, 1, -1), 900U) << "a rising diagonal from " << start;
    }
}

TEST(Board, MakesLookUpsInProportionToItsCells) {
    const int few = look_ups_for(20);
    const int many = look_ups_for(200);

    ASSERT_GT(few, 0);
    EXPECT_LE(many, 20 * few);
}

}  // namespace
}  // namespace life
