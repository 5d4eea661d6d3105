#include <gmock/gmock.h>

#include "life/list_store.hpp"

namespace life {
namespace {

TEST(ListStore, ListsCellsInTheOrderTheyWerePut) {
    ListStore store;
    const Cell first{{1, 2}, State::alive};
    const Cell second{{-3, 4}, State::dead};

    store.put(first);
    store.put(second);

    EXPECT_THAT(store.cells(), testing::ElementsAre(first, second));
}

}  // namespace
}  // namespace life
