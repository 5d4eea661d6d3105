#pragma once

#include "engines/hashlife/id_table.hpp"

namespace life {

/// Makes squares, and gives equal ones the same id. A node is always made after its quarters.
class NodeStore {
public:
    struct Node {
        Quarters quarters{};
        /// Its middle, 2^leap generations later.
        NodeId future = 0;
        std::uint8_t level = 0;
        std::uint8_t leap = unknown;

        static constexpr std::uint8_t unknown = 255;
    };

    /// Thrown by whatever would make a node past the budget.
    struct Full {};

    explicit NodeStore(std::uint64_t memory_mib = UINT32_MAX);

    /// Making a node may move the others.
    Node& operator[](NodeId id) { return nodes_[id]; }
    const Node& operator[](NodeId id) const { return nodes_[id]; }
    const Leaf& leaf(NodeId id) const { return leaves_[id]; }
    /// The share of its budget that the nodes and their tables take.
    double fullness() const { return static_cast<double>(bytes_) / static_cast<double>(budget_); }

    NodeId add(const Leaf& leaf) {
        if (leaf == Leaf()) {
            return 0;
        }
        const std::uint32_t hash = hash_of(leaf);
        IdTable::Slot& slot = leaf_ids_.find(hash, [&](NodeId id) { return leaves_[id] == leaf; });
        return slot.id != 0 ? slot.id : add_new(leaves_, leaf_ids_, slot, hash, leaf);
    }

    LIFE_INLINE NodeId join(const Quarters& quarters, int level) {
        if ((quarters[0] | quarters[1] | quarters[2] | quarters[3]) == 0) {
            return 0;
        }
        const std::uint32_t hash = hash_of(quarters);
        IdTable::Slot& slot = node_ids_.find(hash, [&](NodeId id) {
            return std::memcmp(&nodes_[id].quarters, &quarters, sizeof quarters) == 0 &&
                   nodes_[id].level == level;
        });
        return slot.id != 0 ? slot.id
                            : add_new(nodes_, node_ids_, slot, hash,
                                      Node{quarters, 0, static_cast<std::uint8_t>(level)});
    }

    /// Starts fetching what join() will look at first.
    void expect(const Quarters& quarters) const { node_ids_.prefetch(hash_of(quarters)); }

    /// Drops all that the root does not need, and gives the rest new ids. Returns the root's.
    Root collect_garbage(Root root, bool keeps_futures);

private:
    static std::uint32_t hash_of(Word low, Word high) {
        const auto product =
            static_cast<UnsignedWide>(low ^ 0x9E3779B97F4A7C15) * (high ^ 0xD1B54A32D192ED03);
        return static_cast<std::uint32_t>(
            (static_cast<Word>(product) ^ static_cast<Word>(product >> 64)) * 0xBF58476D1CE4E5B9 >> 32);
    }
    static std::uint32_t hash_of(const Quarters& quarters) {
        return hash_of(Word{quarters[0]} << 32 | quarters[1], Word{quarters[2]} << 32 | quarters[3]);
    }
    static std::uint32_t hash_of(const Leaf& leaf) {
        const auto word = [&](std::size_t index) { return load_lanes<Word>(&leaf.rows[4 * index]); };
        return hash_of(word(0), word(1)) + 3 * hash_of(word(2), ~word(3));
    }

    template <class Item>
    NodeId add_new(Arena<Item>& items, IdTable& ids, IdTable::Slot& slot, std::uint32_t hash,
                   const Item& item) {
        const bool must_grow = ids.is_crowded_with(items.size());
        // While a table grows, the old one is there too.
        if (bytes_ + sizeof(Item) + (must_grow ? 2 * ids.bytes() : 0) > budget_ ||
            items.size() == INT32_MAX) {
            throw Full();
        }
        const NodeId id = items.add(item);
        slot = {hash, id};
        bytes_ += sizeof(Item);
        if (must_grow) {
            bytes_ += ids.bytes();
            ids.make_room_for(items.size());
        }
        return id;
    }

    std::uint64_t budget_;
    std::uint64_t bytes_ = 0;
    Arena<Leaf> leaves_{true};
    Arena<Node> nodes_{true};
    IdTable leaf_ids_;
    IdTable node_ids_;
};

}  // namespace life
