#include "life/hash_store.hpp"

namespace life {

// Write a failing test before you fill in each method.

std::size_t PositionHash::operator()(Position position) const noexcept {
    return 0;  // Leave this until step 4.
}

void HashStore::put(const Cell& cell) {}

std::optional<Cell> HashStore::find(Position position) const {
    return std::nullopt;
}

void HashStore::remove_dead() {}

std::vector<Cell> HashStore::cells() const {
    return {};
}

std::size_t HashStore::size() const {
    return 0;
}

}  // namespace life
