#pragma once

#include <algorithm>
#include <memory>
#include <utility>

#include "engines/bits/arena.hpp"
#include "engines/bits/lanes.hpp"
#include "engines/int128.hpp"

namespace life {

inline std::uint32_t hash_of_words(Word low, Word high) {
    const auto product = static_cast<UInt128>(low ^ 0x9E3779B97F4A7C15) * (high ^ 0xD1B54A32D192ED03);
    return static_cast<std::uint32_t>(
        (static_cast<Word>(product) ^ static_cast<Word>(product >> 64)) * 0xBF58476D1CE4E5B9 >> 32);
}

/// Finds an item of an Arena by its content. Item 0 is never in it. A slot holds the hash beside the id, so
/// that a search seldom has to look at the wrong item, and growing looks at none.
class IdTable {
public:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t id = 0;
    };

    IdTable() { rebuild(256); }

    std::size_t bytes() const { return size_ * sizeof(Slot); }
    bool is_too_full_for(std::size_t count) const { return count >= size_ / 8 * 5; }
    const Slot& first_slot_for(std::uint32_t hash) const { return slots_[index_of(hash)]; }
    /// A guess, from the first two slots that a search would try.
    std::uint32_t likely_id(std::uint32_t hash) const {
        const std::size_t index = index_of(hash);
        return slots_[(index + static_cast<std::size_t>(slots_[index].hash != hash)) & (size_ - 1)].id;
    }

    /// The slot with the item for which `matches` holds, or else the empty slot where it belongs.
    template <class Matches>
    LIFE_INLINE Slot& find(std::uint32_t hash, Matches matches) const {
        for (std::size_t index = index_of(hash);; index = (index + 1) & (size_ - 1)) {
            if (Slot& slot = slots_[index]; slot.id == 0 || (slot.hash == hash && matches(slot.id))) {
                return slot;
            }
        }
    }

    void insert(Slot slot) {
        std::size_t index = index_of(slot.hash);
        while (slots_[index].id != 0) {
            index = (index + 1) & (size_ - 1);
        }
        slots_[index] = slot;
    }
    void clear() { std::fill_n(slots_, size_, Slot()); }
    void make_room_for(std::size_t count) {
        while (is_too_full_for(count)) {
            rebuild(2 * size_);
        }
    }

private:
    std::size_t index_of(std::uint32_t hash) const { return hash * size_ >> 32; }

    void rebuild(std::size_t size) {
        const auto old_block = std::exchange(block_, std::make_unique<GrowingBlock>(true));
        block_->resize(size * sizeof(Slot));
        const Slot* old_slots = std::exchange(slots_, static_cast<Slot*>(block_->data()));
        const std::size_t old_size = std::exchange(size_, size);
        clear();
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
