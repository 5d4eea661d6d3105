#include "life/hash_store.hpp"
namespace life {
std::size_t PositionHash::operator()(Position) const noexcept {
    return 0;
}
void HashStore::put(const Cell&) {}
std::optional<Cell> HashStore::find(Position) const {
    return {};
}
void HashStore::remove_dead() {}
std::vector<Cell> HashStore::cells() const {
    return {};
}
std::size_t HashStore::size() const {
    return 0;
}
}  // namespace life
