#pragma once

#include <span>

#include "engines/bits/id_table.hpp"
#include "engines/quadtree.hpp"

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

    NodeId add(const Leaf& leaf);
    NodeId join(const Quarters& quarters, int level);

    // The same for up to `most_at_once`, which is quicker than one by one.
    static constexpr std::size_t most_at_once = 160;
    void add_all(std::span<const Leaf> leaves, NodeId* ids);
    void join_all(std::span<const Quarters> squares, int level, NodeId* ids);

    /// Drops all that the root does not need, and gives the rest new ids. Returns the root's.
    Root collect_garbage(Root root, bool keeps_futures);

private:
    template <class Key, class Item>
    void find_all(std::span<const Key> keys, int level, Arena<Item>& items, IdTable& table, NodeId* ids);
    template <class Item>
    NodeId add_new(Arena<Item>& items, IdTable& ids, IdTable::Slot& slot, std::uint32_t hash,
                   const Item& item);

    std::uint64_t budget_;
    std::uint64_t bytes_ = 0;
    Arena<Leaf> leaves_{true};
    Arena<Node> nodes_{true};
    IdTable leaf_ids_;
    IdTable node_ids_;
};

}  // namespace life
