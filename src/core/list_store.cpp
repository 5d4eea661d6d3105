#include "life/list_store.hpp"
namespace life {

void ListStore::put(const Cell&) {}
std::optional<Cell> ListStore::find(Position) const {
    return {};
}
void ListStore::remove_dead() {}
std::vector<Cell> ListStore::cells() const {
    return {};
}
std::size_t ListStore::size() const {
    return 0;
}
}  // namespace life
