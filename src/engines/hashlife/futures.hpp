#pragma once

#include "engines/hashlife/node_store.hpp"
#include "life/universe.hpp"

namespace life {

/// The heart of Bill Gosper's HashLife. Nothing moves faster than a cell in a generation, so a square alone
/// settles what its middle will be, up to a quarter of its side later. That is worked out once, and kept.
class Futures {
public:
    /// Thrown when keep_going says to stop. What has been worked out is kept.
    struct Stopped {};

    /// keep_going is asked after each so many new futures.
    static constexpr unsigned futures_per_question = 1024;

    /// It leaps 2^leap generations, or as far as a square can see if that is less.
    Futures(NodeStore& store, const BitRule& rule, int leap, const KeepGoing& keep_going)
        : store_(store), rule_(rule), leap_(leap), keep_going_(keep_going) {}

    /// The middle of a branch, after the leap.
    LIFE_INLINE NodeId of(NodeId id, int level) {
        if (id == 0 || store_[id].leap == std::min(leap_, level - 2)) {
            return store_[id].future;
        }
        return work_out(id, level);
    }

private:
    NodeId work_out(NodeId id, int level);
    NodeId of_branches(NodeId id, int level);
    NodeId of_leaves(const Quarters& leaves, int generations);
    NodeId middle_of(const Quarters& quarters, int level);

    NodeStore& store_;
    const BitRule& rule_;
    int leap_;
    const KeepGoing& keep_going_;
    unsigned worked_out_ = 0;
};

}  // namespace life
