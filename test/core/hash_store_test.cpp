#include "life/hash_store.hpp"

#include <set>

#include "contracts/cell_store_contract.hpp"

namespace life {
namespace {

TEST(PositionHash, ChangesWhenXAndYAreSwapped) {
    EXPECT_NE(PositionHash()({1, 2}), PositionHash()({2, 1}));
}

INSTANTIATE_TYPED_TEST_SUITE_P(Hash, CellStoreContract, HashStore, );

class PositionHashAlongALine : public testing::TestWithParam<Position> {};

// Positions that share a hash share a list, and the hash map is then no faster than ListStore.
TEST_P(PositionHashAlongALine, RarelyRepeatsItself) {
    const Position direction = GetParam();
    std::set<std::size_t> hashes;

    for (std::int64_t step = -500; step < 500; ++step) {
        hashes.insert(PositionHash()({step * direction.x, step * direction.y}));
    }

    EXPECT_GT(hashes.size(), 990U);
}

INSTANTIATE_TEST_SUITE_P(RowColumnAndDiagonals, PositionHashAlongALine,
                         testing::Values(Position{1, 0}, Position{0, 1}, Position{1, 1}, Position{1, -1}));

}  // namespace
}  // namespace life
