#include <set>

#include <gmock/gmock.h>

#include "life/hash_store.hpp"

namespace life {
namespace {

using testing::IsEmpty;
using testing::Optional;
using testing::UnorderedElementsAre;

constexpr Cell corner{{-4, 7}, State::alive};
constexpr Cell same_row{{5, 7}, State::dead};
constexpr Cell same_column{{-4, -1}, State::dead};

HashStore three_cells() {
    HashStore store;
    for (const Cell& cell : {corner, same_row, same_column}) {
        store.put(cell);
    }
    return store;
}

TEST(Acceptance, ANewStoreIsEmpty) {
    const HashStore store{};

    EXPECT_THAT(store.cells(), IsEmpty());
    EXPECT_EQ(store.size(), 0U);
    EXPECT_EQ(store.find({0, 0}), std::nullopt);
}

TEST(Acceptance, LiveAndDeadCellsAreKept) {
    const HashStore store = three_cells();

    EXPECT_THAT(store.cells(), UnorderedElementsAre(corner, same_row, same_column));
    EXPECT_EQ(store.size(), 3U);
}

TEST(Acceptance, ACellIsFoundAtItsOwnPositionOnly) {
    const HashStore store = three_cells();

    for (const Cell& cell : {corner, same_row, same_column}) {
        EXPECT_THAT(store.find(cell.position), Optional(cell));
    }
    EXPECT_EQ(store.find({5, -1}), std::nullopt);
    EXPECT_EQ(store.find({7, -4}), std::nullopt);
}

TEST(Acceptance, ACellReplacesTheOneAtItsPosition) {
    HashStore store = three_cells();
    const Cell died{corner.position, State::dead};
    const Cell born{same_row.position, State::alive};

    store.put(died);
    store.put(born);
    store.put(born);

    EXPECT_THAT(store.cells(), UnorderedElementsAre(died, born, same_column));
    EXPECT_EQ(store.size(), 3U);
}

TEST(Acceptance, EveryDeadCellIsForgotten) {
    HashStore store = three_cells();

    store.remove_dead();

    EXPECT_THAT(store.cells(), UnorderedElementsAre(corner));
    EXPECT_EQ(store.size(), 1U);
    EXPECT_EQ(store.find(same_row.position), std::nullopt);
    EXPECT_THAT(store.find(corner.position), Optional(corner));
}

TEST(Acceptance, TheHashSpreadsEveryLine) {
    const PositionHash hash;
    for (const Position start : {Position{0, 0}, {-500, -500}, {-3000, 7}, {7, -3000}}) {
        for (const Position direction : {Position{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            std::set<std::size_t> hashes;
            for (std::int64_t step = 0; step < 1000; ++step) {
                hashes.insert(hash({start.x + step * direction.x, start.y + step * direction.y}));
            }

            EXPECT_GE(hashes.size(), 900U) << "from " << start << " in steps of " << direction;
        }
    }
}

}  // namespace
}  // namespace life
