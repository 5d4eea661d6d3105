#pragma once

#include <algorithm>
#include <memory>
#include <utility>

#include "engines/bits/arena.hpp"
#include "engines/hashlife/quadtree.hpp"

namespace life {

/// Finds a node by its content. A slot holds the hash beside the id, so that a search seldom has to look at
/// the wrong node, and growing looks at none.
class IdTable {
public:
    struct Slot {
        std::uint32_t hash = 0;
        NodeId id = 0;
    };

    IdTable() { rebuild(256); }

    std::size_t bytes() const { return size_ * sizeof(Slot); }
    bool is_crowded_with(std::size_t count) const { return count >= size_ / 8 * 5; }
    void prefetch(std::uint32_t hash) const { __builtin_prefetch(&slots_[home_of(hash)]); }

    /// The slot with the node for which `is_it` holds, or else the empty slot where it belongs.
    template <class IsIt>
    LIFE_INLINE Slot& find(std::uint32_t hash, IsIt is_it) {
        for (std::size_t index = home_of(hash);; index = (index + 1) & (size_ - 1)) {
            if (Slot& slot = slots_[index]; slot.id == 0 || (slot.hash == hash && is_it(slot.id))) {
                return slot;
            }
        }
    }

    void insert(Slot slot) {
        find(slot.hash, [](NodeId) { return false; }) = slot;
    }
    void make_room_for(std::size_t count) {
        while (is_crowded_with(count)) {
            rebuild(2 * size_);
        }
    }

private:
    std::size_t home_of(std::uint32_t hash) const { return hash * size_ >> 32; }

    void rebuild(std::size_t size) {
        const auto old_block = std::exchange(block_, std::make_unique<GrowingBlock>(true));
        block_->resize(size * sizeof(Slot));
        const Slot* old_slots = std::exchange(slots_, static_cast<Slot*>(block_->data()));
        const std::size_t old_size = std::exchange(size_, size);
        std::fill_n(slots_, size_, Slot());
        for (std::size_t index = 0; index < old_size; ++index) {
            if (old_slots[index].id != 0) {
                insert(old_slots[index]);
            }
        }
    }

    std::unique_ptr<GrowingBlock> block_;
    Slot* slots_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace life
