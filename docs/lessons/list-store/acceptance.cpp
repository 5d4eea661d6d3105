#include <gmock/gmock.h>

#include "life/list_store.hpp"

namespace life {
namespace {

using testing::IsEmpty;
using testing::Optional;
using testing::UnorderedElementsAre;

constexpr Cell corner{{-4, 7}, State::alive};
constexpr Cell same_row{{5, 7}, State::dead};
constexpr Cell same_column{{-4, -1}, State::dead};

ListStore three_cells() {
    ListStore store;
    for (const Cell& cell : {corner, same_row, same_column}) {
        store.put(cell);
    }
    return store;
}

TEST(Acceptance, ANewStoreIsEmpty) {
    const ListStore store{};

    EXPECT_THAT(store.cells(), IsEmpty());
    EXPECT_EQ(store.size(), 0U);
    EXPECT_EQ(store.find({0, 0}), std::nullopt);
}

TEST(Acceptance, LiveAndDeadCellsAreKept) {
    const ListStore store = three_cells();

    EXPECT_THAT(store.cells(), UnorderedElementsAre(corner, same_row, same_column));
    EXPECT_EQ(store.size(), 3U);
}

TEST(Acceptance, ACellIsFoundAtItsOwnPositionOnly) {
    const ListStore store = three_cells();

    for (const Cell& cell : {corner, same_row, same_column}) {
        EXPECT_THAT(store.find(cell.position), Optional(cell));
    }
    EXPECT_EQ(store.find({5, -1}), std::nullopt);
    EXPECT_EQ(store.find({7, -4}), std::nullopt);
}

TEST(Acceptance, ACellReplacesTheOneAtItsPosition) {
    ListStore store = three_cells();
    const Cell died{corner.position, State::dead};
    const Cell born{same_row.position, State::alive};

    store.put(died);
    store.put(born);
    store.put(born);

    EXPECT_THAT(store.cells(), UnorderedElementsAre(died, born, same_column));
    EXPECT_EQ(store.size(), 3U);
}

TEST(Acceptance, EveryDeadCellIsForgotten) {
    ListStore store = three_cells();

    store.remove_dead();

    EXPECT_THAT(store.cells(), UnorderedElementsAre(corner));
    EXPECT_EQ(store.size(), 1U);
    EXPECT_EQ(store.find(same_row.position), std::nullopt);
    EXPECT_THAT(store.find(corner.position), Optional(corner));
}

}  // namespace
}  // namespace life
