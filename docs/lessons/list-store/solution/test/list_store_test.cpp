#include "life/list_store.hpp"

#include <gmock/gmock.h>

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

class ListStoreTest : public testing::Test {
private:
    ListStore list_;

protected:
    CellStore& store = list_;
};

TEST_F(ListStoreTest, StartsEmpty) {
    EXPECT_THAT(store.cells(), IsEmpty());
    EXPECT_EQ(store.size(), 0U);
}

TEST_F(ListStoreTest, KeepsLiveAndDeadCells) {
    store.put(alive(1, 2));
    store.put(dead(-3, 4));

    EXPECT_THAT(store.cells(), UnorderedElementsAre(alive(1, 2), dead(-3, 4)));
    EXPECT_EQ(store.size(), 2U);
}

TEST_F(ListStoreTest, FindsLiveAndDeadCells) {
    store.put(alive(1, 2));
    store.put(dead(-3, 4));

    EXPECT_THAT(store.find({1, 2}), Optional(alive(1, 2)));
    EXPECT_THAT(store.find({-3, 4}), Optional(dead(-3, 4)));
}

TEST_F(ListStoreTest, FindsNothingElsewhereInTheRowOrColumn) {
    store.put(alive(1, 2));

    EXPECT_EQ(store.find({9, 2}), std::nullopt);
    EXPECT_EQ(store.find({1, 9}), std::nullopt);
}

TEST_F(ListStoreTest, ReplacesOnlyTheCellAtThePosition) {
    store.put(alive(1, 2));
    store.put(alive(1, 9));
    store.put(alive(9, 2));

    store.put(dead(1, 2));

    EXPECT_THAT(store.cells(), UnorderedElementsAre(dead(1, 2), alive(1, 9), alive(9, 2)));
}

TEST_F(ListStoreTest, RemovesEveryDeadCellAndNoLiveOne) {
    store.put(dead(0, 0));
    store.put(dead(1, 0));
    store.put(alive(2, 0));

    store.remove_dead();

    EXPECT_THAT(store.cells(), UnorderedElementsAre(alive(2, 0)));
    EXPECT_EQ(store.size(), 1U);
}

}  // namespace
}  // namespace life
