#include "engines/hashlife/node_store.hpp"

namespace life {
namespace {

Word half_of(const Quarters& quarters, std::size_t half) {
    return load_lanes<Word>(&quarters[2 * half]);
}

std::uint32_t hash_of(const Quarters& quarters) {
    return hash_of_words(half_of(quarters, 0), half_of(quarters, 1));
}

std::uint32_t hash_of(const Leaf& leaf) {
    const auto word = [&](std::size_t index) { return load_lanes<Word>(&leaf.rows[4 * index]); };
    return hash_of_words(word(0), word(1)) + 3 * hash_of_words(word(2), ~word(3));
}

bool matches_key(const Leaf& leaf, const Leaf& key, int /*level*/) {
    return leaf == key;
}

bool matches_key(const NodeStore::Node& node, const Quarters& key, int level) {
    return ((half_of(node.quarters, 0) ^ half_of(key, 0)) | (half_of(node.quarters, 1) ^ half_of(key, 1)) |
            static_cast<Word>(node.level ^ level)) == 0;
}

bool is_empty_square(const Leaf& leaf) {
    return leaf == Leaf{};
}

bool is_empty_square(const Quarters& quarters) {
    return (half_of(quarters, 0) | half_of(quarters, 1)) == 0;
}

Leaf item_for(const Leaf& leaf, int /*level*/) {
    return leaf;
}

NodeStore::Node item_for(const Quarters& quarters, int level) {
    return {quarters, 0, static_cast<std::uint8_t>(level)};
}

/// By old id: 0 for a node that goes, and for one that stays first 1 and later its new id.
struct Survivors {
    std::vector<NodeId> leaves;
    std::vector<NodeId> nodes;

    NodeId& of(NodeId id, int level) { return (level == Leaf::level ? leaves : nodes)[id]; }
};

void mark_survivors(const NodeStore& store, NodeId id, int level, bool keeps_futures, Survivors& survivors) {
    if (id == 0 || std::exchange(survivors.of(id, level), 1) != 0 || level == Leaf::level) {
        return;
    }
    for (const NodeId quarter : store[id].quarters) {
        mark_survivors(store, quarter, level - 1, keeps_futures, survivors);
    }
    if (keeps_futures) {
        mark_survivors(store, store[id].future, level - 1, keeps_futures, survivors);
    }
}

/// Slides the survivors down in order, so that a node still comes after its quarters.
template <class Item>
void compact(Arena<Item>& items, std::vector<NodeId>& survivors) {
    NodeId count = 1;
    for (NodeId id = 1; id < items.size(); ++id) {
        if (survivors[id] != 0) {
            items[count] = items[id];
            survivors[id] = count++;
        }
    }
    items.shorten_to(count);
}

}  // namespace

NodeStore::NodeStore(std::uint64_t memory_mib)
    : budget_((std::min<std::uint64_t>(memory_mib, UINT32_MAX) << 20) / 8 *
              7) {  // The rest is for collecting garbage.
    leaves_.add({});
    nodes_.add({});
}

template <class Item>
NodeId NodeStore::add_new(Arena<Item>& items, IdTable& ids, IdTable::Slot& slot, std::uint32_t hash,
                          const Item& item) {
    const bool must_grow = ids.is_too_full_for(items.size());
    // While a table grows, the old one is there too.
    if (bytes_ + sizeof(Item) + (must_grow ? 2 * ids.bytes() : 0) > budget_ || items.size() == INT32_MAX) {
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

NodeId NodeStore::add(const Leaf& leaf) {
    NodeId id = 0;
    add_all({&leaf, 1}, &id);
    return id;
}

NodeId NodeStore::join(const Quarters& quarters, int level) {
    NodeId id = 0;
    join_all({&quarters, 1}, level, &id);
    return id;
}

/// Each pass asks memory for what the next will need, and only the last has a branch that cannot be foreseen.
template <class Key, class Item>
void NodeStore::find_all(std::span<const Key> keys, int level, Arena<Item>& items, IdTable& table,
                         NodeId* ids) {
    std::array<std::uint32_t, most_at_once> hashes;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        hashes[index] = hash_of(keys[index]);
        __builtin_prefetch(&table.first_slot_for(hashes[index]));
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        ids[index] = table.likely_id(hashes[index]) & (static_cast<NodeId>(is_empty_square(keys[index])) - 1);
        __builtin_prefetch(&items[ids[index]]);
    }
    const auto is_wrong_guess = [&](std::size_t index) {
        return !matches_key(items[ids[index]], keys[index], is_empty_square(keys[index]) ? 0 : level);
    };
    for_each_where(keys.size(), is_wrong_guess, [&](std::size_t index) {
        IdTable::Slot& slot =
            table.find(hashes[index], [&](NodeId id) { return matches_key(items[id], keys[index], level); });
        ids[index] =
            slot.id != 0 ? slot.id : add_new(items, table, slot, hashes[index], item_for(keys[index], level));
    });
}

void NodeStore::add_all(std::span<const Leaf> leaves, NodeId* ids) {
    find_all(leaves, Leaf::level, leaves_, leaf_ids_, ids);
}

void NodeStore::join_all(std::span<const Quarters> squares, int level, NodeId* ids) {
    find_all(squares, level, nodes_, node_ids_, ids);
}

Root NodeStore::collect_garbage(Root root, bool keeps_futures) {
    Survivors survivors{std::vector<NodeId>(leaves_.size()), std::vector<NodeId>(nodes_.size())};
    mark_survivors(*this, root.id, root.level, keeps_futures, survivors);
    compact(leaves_, survivors.leaves);
    compact(nodes_, survivors.nodes);
    leaf_ids_ = {};
    node_ids_ = {};
    leaf_ids_.make_room_for(leaves_.size());
    node_ids_.make_room_for(nodes_.size());
    for (NodeId id = 1; id < leaves_.size(); ++id) {
        leaf_ids_.insert({hash_of(leaves_[id]), id});
    }
    for (NodeId id = 1; id < nodes_.size(); ++id) {
        Node& node = nodes_[id];
        for (NodeId& quarter : node.quarters) {
            quarter = survivors.of(quarter, node.level - 1);
        }
        node.future = keeps_futures ? survivors.of(node.future, node.level - 1) : 0;
        node.leap = keeps_futures ? node.leap : Node::unknown;
        node_ids_.insert({hash_of(node.quarters), id});
    }
    bytes_ =
        leaves_.size() * sizeof(Leaf) + nodes_.size() * sizeof(Node) + leaf_ids_.bytes() + node_ids_.bytes();
    return {survivors.nodes[root.id], root.level};
}

}  // namespace life
