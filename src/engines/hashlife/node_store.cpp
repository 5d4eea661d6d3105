#include "engines/hashlife/node_store.hpp"

namespace life {
namespace {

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
void close_gaps(Arena<Item>& items, std::vector<NodeId>& survivors) {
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

Root NodeStore::collect_garbage(Root root, bool keeps_futures) {
    Survivors survivors{std::vector<NodeId>(leaves_.size()), std::vector<NodeId>(nodes_.size())};
    mark_survivors(*this, root.id, root.level, keeps_futures, survivors);
    close_gaps(leaves_, survivors.leaves);
    close_gaps(nodes_, survivors.nodes);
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
