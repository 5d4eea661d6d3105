#include "life/list_store.hpp"

#include "contracts/cell_store_contract.hpp"

namespace life {

INSTANTIATE_TYPED_TEST_SUITE_P(List, CellStoreContract, ListStore, );

}  // namespace life
