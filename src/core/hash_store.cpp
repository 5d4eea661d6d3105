#include "life/hash_store.hpp"

namespace life {

std::size_t PositionHash::operator()(Position position) const noexcept {
    // x ^ y would send a whole diagonal to 0. A large odd multiplier moves each row far from the next.
    const std::uint64_t row_spacing = 0x9E3779B97F4A7C15;
    return static_cast<std::uint64_t>(position.y) * row_spacing + static_cast<std::uint64_t>(position.x);
}

void HashStore::put(const Cell& cell) {
    cells_.insert_or_assign(cell.position, cell);
}

std::optional<Cell> HashStore::find(Position position) const {
    const auto found = cells_.find(position);
    if (found == cells_.end()) {
        return std::nullopt;
    }
    return found->second;
}

void HashStore::remove_dead() {
    std::erase_if(cells_, [](const auto& entry) { return !entry.second.is_alive(); });
}

std::vector<Cell> HashStore::cells() const {
    std::vector<Cell> all;
    all.reserve(cells_.size());
    for (const auto& [position, cell] : cells_) {
        all.push_back(cell);
    }
    return all;
}

std::size_t HashStore::size() const {
    return cells_.size();
}

}  // namespace life
