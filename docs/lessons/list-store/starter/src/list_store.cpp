#include "life/list_store.hpp"

#include <algorithm>

namespace life {

// Write a failing test before you fill in each method.

void ListStore::put(const Cell& cell) {}

std::optional<Cell> ListStore::find(Position position) const {
    return std::nullopt;
}

void ListStore::remove_dead() {}

std::vector<Cell> ListStore::cells() const {
    return {};
}

std::size_t ListStore::size() const {
    return 0;
}

}  // namespace life
