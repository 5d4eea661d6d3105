#include "engines/hashlife/futures.hpp"

namespace life {

NodeId Futures::work_out(NodeId id, int level) {
    if (++worked_out_ % futures_per_question == 0 && !keep_going_()) {
        throw Stopped();
    }
    const int leap = std::min(leap_, level - 2);
    const NodeId future =
        level == Leaf::level + 1 ? of_leaves(store_[id].quarters, 1 << leap) : of_branches(id, level);
    store_[id].future = future;
    store_[id].leap = static_cast<std::uint8_t>(leap);
    return future;
}

/// Nine overlapping squares of half the side each go the first half of the way. Their middles make four
/// more, which go the second half, and whose middles are the answer.
NodeId Futures::of_branches(NodeId id, int level) {
    const Quarters corners = store_[id].quarters;
    const Quarters nw = store_[corners[0]].quarters;
    const Quarters ne = store_[corners[1]].quarters;
    const Quarters sw = store_[corners[2]].quarters;
    const Quarters se = store_[corners[3]].quarters;
    const std::array<Quarters, 9> nine{{nw,
                                        {nw[1], ne[0], nw[3], ne[2]},
                                        ne,
                                        {nw[2], nw[3], sw[0], sw[1]},
                                        {nw[3], ne[2], sw[1], se[0]},
                                        {ne[2], ne[3], se[0], se[1]},
                                        sw,
                                        {sw[1], se[0], sw[3], se[2]},
                                        se}};
    constexpr std::array<std::size_t, 4> at_corners{0, 2, 6, 8};
    constexpr std::array<std::size_t, 5> between{1, 3, 4, 5, 7};

    std::array<NodeId, 9> half_way{};
#pragma GCC unroll 5
    for (const std::size_t index : between) {
        store_.expect(nine[index]);
    }
#pragma GCC unroll 4
    for (std::size_t corner = 0; corner < 4; ++corner) {
        half_way[at_corners[corner]] = of(corners[corner], level - 1);
    }
#pragma GCC unroll 5
    for (const std::size_t index : between) {
        half_way[index] = of(store_.join(nine[index], level - 1), level - 1);
    }

    std::array<Quarters, 4> four{};
#pragma GCC unroll 4
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const std::size_t first = corner / 2 * 3 + corner % 2;
        four[corner] = {half_way[first], half_way[first + 1], half_way[first + 3], half_way[first + 4]};
        store_.expect(four[corner]);
    }
    const bool has_arrived = leap_ < level - 2;
    Quarters answer{};
#pragma GCC unroll 4
    for (std::size_t corner = 0; corner < 4; ++corner) {
        answer[corner] = has_arrived ? middle_of(four[corner], level - 1)
                                     : of(store_.join(four[corner], level - 1), level - 1);
    }
    return store_.join(answer, level - 1);
}

NodeId Futures::of_leaves(const Quarters& leaves, int generations) {
    const std::array parts{&store_.leaf(leaves[0]), &store_.leaf(leaves[1]), &store_.leaf(leaves[2]),
                           &store_.leaf(leaves[3])};
    Leaf middle;
    rule_.with_circuit([&](const auto& circuit)
                           LIFE_INLINE { middle = middle_after(circuit, parts, generations); });
    return store_.add(middle);
}

/// Of the square that these would make, as it is now.
NodeId Futures::middle_of(const Quarters& quarters, int level) {
    if (level == Leaf::level + 1) {
        return of_leaves(quarters, 0);
    }
    return store_.join({store_[quarters[0]].quarters[3], store_[quarters[1]].quarters[2],
                        store_[quarters[2]].quarters[1], store_[quarters[3]].quarters[0]},
                       level - 1);
}

}  // namespace life
