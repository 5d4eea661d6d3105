#pragma once

#include <span>

#include "engines/bits/bit_rule.hpp"
#include "engines/hashlife/node_store.hpp"
#include "life/universe.hpp"

namespace life {

/// The heart of Bill Gosper's HashLife. Nothing moves faster than a cell in a generation, so a square alone
/// settles what its middle will be, up to a quarter of its side later. That is worked out once, and kept.
///
/// Nearly all the time goes on waiting for memory. So squares of one level are worked on a batch at a time,
/// and their waits overlap.
class FutureCalculator {
public:
    /// Thrown when keep_going says to stop. What has been worked out is kept.
    struct Stopped {};

    /// keep_going is called after about so many new futures.
    static constexpr std::size_t futures_per_poll = 1024;

    /// It leaps 2^leap generations, or as far as a square can see if that is less.
    FutureCalculator(NodeStore& store, const BitRule& rule, int leap, const KeepGoing& keep_going)
        : store_(store), rule_(rule), leap_(leap), keep_going_(keep_going) {}

    /// Replaces each branch by its middle, after the leap.
    void advance(std::span<NodeId> squares, int level);

private:
    static constexpr std::size_t batch_size = 32;

    void compute(std::span<const NodeId> batch, int level);
    void compute_from_branches(std::span<const NodeId> batch, int level, NodeId* futures);
    void step_leaves(std::span<const Quarters> squares, int generations, NodeId* middles);
    void take_middles(std::span<Quarters> squares, int level, NodeId* middles);

    NodeStore& store_;
    const BitRule& rule_;
    int leap_;
    const KeepGoing& keep_going_;
    std::size_t futures_since_poll_ = 0;
};

}  // namespace life
