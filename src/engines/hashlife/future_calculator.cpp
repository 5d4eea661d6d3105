#include "engines/hashlife/future_calculator.hpp"

#include "engines/hashlife/leaf_future.hpp"

namespace life {

void FutureCalculator::advance(std::span<NodeId> squares, int level) {
    const int leap = std::min(leap_, level - 2);
    std::array<NodeId, batch_size> batch;
    std::size_t count = 0;
    store_[0].leap = static_cast<std::uint8_t>(leap);
    const auto is_unknown = [&](std::size_t index) { return store_[squares[index]].leap != leap; };
    for_each_where(squares.size(), is_unknown, [&](std::size_t index) {
        if (squares[index] != 0 && is_unknown(index)) {
            store_[squares[index]].leap =
                static_cast<std::uint8_t>(leap);  // Already, so that it is not in the batch twice.
            batch[count++] = squares[index];
        }
        if (count == batch_size) {
            compute({batch.data(), std::exchange(count, 0)}, level);
        }
    });
    if (count > 0) {
        compute({batch.data(), count}, level);
    }
    for (NodeId& id : squares) {
        id = store_[id].future;
    }
}

void FutureCalculator::compute(std::span<const NodeId> batch, int level) {
    std::array<NodeId, batch_size> futures;
    try {
        futures_since_poll_ += batch.size();
        if (futures_since_poll_ >= futures_per_poll && !keep_going_()) {
            throw Stopped();
        }
        futures_since_poll_ %= futures_per_poll;
        if (level > Leaf::level + 1) {
            compute_from_branches(batch, level, futures.data());
        } else {
            std::array<Quarters, batch_size> leaves;
            std::ranges::transform(batch, leaves.begin(), [&](NodeId id) { return store_[id].quarters; });
            step_leaves({leaves.data(), batch.size()}, 1 << std::min(leap_, level - 2), futures.data());
        }
    } catch (...) {
        for (const NodeId id : batch) {
            store_[id].leap = NodeStore::Node::unknown;
        }
        throw;
    }
    for (std::size_t index = 0; index < batch.size(); ++index) {
        store_[batch[index]].future = futures[index];
    }
}

/// Nine overlapping squares of half the side each go the first half of the way. Their middles make four
/// more, which go the second half, and whose middles are the answer.
void FutureCalculator::compute_from_branches(std::span<const NodeId> batch, int level, NodeId* futures) {
    const std::size_t count = batch.size();
    // First the four corners of each square, which exist, and then the five between them, which may not.
    std::array<NodeId, 9 * batch_size> ids;
    std::array<Quarters, 5 * batch_size> parts;
    for (std::size_t index = 0; index < count; ++index) {
        const Quarters corners = store_[batch[index]].quarters;
        std::ranges::copy(corners, &ids[4 * index]);
        const Quarters nw = store_[corners[0]].quarters;
        const Quarters ne = store_[corners[1]].quarters;
        const Quarters sw = store_[corners[2]].quarters;
        const Quarters se = store_[corners[3]].quarters;
        parts[5 * index] = {nw[1], ne[0], nw[3], ne[2]};
        parts[5 * index + 1] = {nw[2], nw[3], sw[0], sw[1]};
        parts[5 * index + 2] = {nw[3], ne[2], sw[1], se[0]};
        parts[5 * index + 3] = {ne[2], ne[3], se[0], se[1]};
        parts[5 * index + 4] = {sw[1], se[0], sw[3], se[2]};
    }
    store_.join_all({parts.data(), 5 * count}, level - 1, &ids[4 * count]);
    advance({ids.data(), 9 * count}, level - 1);

    for (std::size_t index = 0; index < count; ++index) {
        const auto [nw, ne, sw, se] = load_lanes<Quarters>(&ids[4 * index]);
        const auto [north, west, middle, east, south] =
            load_lanes<std::array<NodeId, 5>>(&ids[4 * count + 5 * index]);
        parts[4 * index] = {nw, north, west, middle};
        parts[4 * index + 1] = {north, ne, middle, east};
        parts[4 * index + 2] = {west, middle, sw, south};
        parts[4 * index + 3] = {middle, east, south, se};
    }
    if (leap_ >= level - 2) {
        store_.join_all({parts.data(), 4 * count}, level - 1, ids.data());
        advance({ids.data(), 4 * count}, level - 1);
    } else {  // A short leap is over after the first half.
        take_middles({parts.data(), 4 * count}, level - 1, ids.data());
    }

    std::memcpy(parts.data(), ids.data(), count * sizeof(Quarters));
    store_.join_all({parts.data(), count}, level - 1, futures);
}

void FutureCalculator::step_leaves(std::span<const Quarters> squares, int generations, NodeId* middles) {
    for (const Quarters& leaves : squares) {
        for (const NodeId id : leaves) {
            __builtin_prefetch(&store_.leaf(id));
        }
    }
    std::array<Leaf, 4 * batch_size> results;
    rule_.with_circuit([&](const auto& circuit) LIFE_INLINE {
        for (std::size_t index = 0; index < squares.size(); ++index) {
            const auto [nw, ne, sw, se] = squares[index];
            results[index] = middle_after(
                circuit, {&store_.leaf(nw), &store_.leaf(ne), &store_.leaf(sw), &store_.leaf(se)},
                generations);
        }
    });
    store_.add_all({results.data(), squares.size()}, middles);
}

void FutureCalculator::take_middles(std::span<Quarters> squares, int level, NodeId* middles) {
    if (level == Leaf::level + 1) {
        return step_leaves(squares, 0, middles);
    }
    for (Quarters& quarters : squares) {
        for (std::size_t corner = 0; corner < 4; ++corner) {
            quarters[corner] = store_[quarters[corner]].quarters[3 - corner];
        }
    }
    store_.join_all(squares, level - 1, middles);
}

}  // namespace life
