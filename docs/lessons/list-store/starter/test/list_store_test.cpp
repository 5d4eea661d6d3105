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

// Your tests go here.

}  // namespace
}  // namespace life
