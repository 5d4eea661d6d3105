#include "life/list_store.hpp"

#include <algorithm>

namespace life {

void ListStore::put(const Cell& cell) {
    const auto found = std::ranges::find(cells_, cell.position, &Cell::position);
    if (found == cells_.end()) {
        cells_.push_back(cell);
    } else {
        *found = cell;
    }
}

std::optional<Cell> ListStore::find(Position position) const {
    const auto found = std::ranges::find(cells_, position, &Cell::position);
    if (found == cells_.end()) {
        return std::nullopt;
    }
    return *found;
}

void ListStore::remove_dead() {
    std::erase_if(cells_, [](const Cell& cell) { return !cell.is_alive(); });
}

std::vector<Cell> ListStore::cells() const {
    return cells_;
}

std::size_t ListStore::size() const {
    return cells_.size();
}

}  // namespace life
