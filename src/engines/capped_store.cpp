#include "engines/capped_store.hpp"

#include <fmt/format.h>

#include "life/error.hpp"

namespace life {
namespace {

/// A cell in a hash map, with its share of the copies that Board makes in a step, takes about 128 bytes.
constexpr std::uint64_t cells_per_mib = (1 << 20) / 128;

}  // namespace

CappedStore::CappedStore(std::unique_ptr<CellStore> store, std::uint64_t memory_mib)
    : store_(std::move(store)), memory_mib_(memory_mib) {}

bool CappedStore::has_room_for(std::uint64_t cells) const {
    return cells == 0 || (cells - 1) / cells_per_mib < memory_mib_;
}

void CappedStore::check_room_for(std::uint64_t cells) const {
    if (!has_room_for(cells)) {
        throw Error(fmt::format(
            "the board needs room for {} cells or more, and this engine holds {} in {} MiB: raise --memory",
            cells, memory_mib_ * cells_per_mib, memory_mib_));
    }
}

void CappedStore::put(const Cell& cell) {
    if (!has_room_for(size() + 1) && !find(cell.position)) {
        check_room_for(size() + 1);
    }
    store_->put(cell);
}

}  // namespace life
