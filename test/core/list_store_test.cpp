#include "life/list_store.hpp"

#include "contracts/cell_store_contract.hpp"

namespace life {

TEST(ListStore, FindsACellThatWasPut) {
    ListStore store;
    const Cell cell{{1, 2}, State::alive};

    store.put(cell);

    EXPECT_EQ(store.find({1, 2}), cell);
}

INSTANTIATE_TYPED_TEST_SUITE_P(List, CellStoreContract, ListStore, );

}  // namespace life
