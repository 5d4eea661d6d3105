#pragma once

#include "engines/bits/bit_rule.hpp"
#include "engines/fast_universe.hpp"
#include "engines/hashlife/node_store.hpp"

namespace life {

/// An infinite board that leaps by powers of two. When its memory is full it collects the garbage and tries
/// again, with shorter leaps if it must.
class HashLife : public FastUniverse {
public:
    HashLife(const Rule& rule, std::uint64_t memory_mib);

    void set_cells(const Strips& strips, State state) override;
    void place_tree(const TreePtr& tree) override;
    std::uint64_t advance(std::uint64_t generations, const KeepGoing& keep_going) override;

    TreePtr tree() const override;
    void for_each_strip(const Area& window, const StripSink& sink) const override {
        tree()->for_each_strip(window, sink);
    }
    Int128 exact_population() const override { return tree()->population(); }
    Area bounds() const override { return tree()->bounds(); }
    std::uint64_t generations_run() const override { return generations_run_; }

private:
    /// False if the new root does not fit, even after the garbage has gone.
    bool try_to_change(const std::function<Root()>& new_root);
    Root after_leap(int leap, const KeepGoing& keep_going);

    BitRule rule_;
    std::uint64_t memory_mib_;
    NodeStore store_;
    Root root_;
    /// A copy of the root, made when it is first asked for.
    mutable TreePtr tree_;
    std::uint64_t generations_run_ = 0;
    /// In this call of advance().
    std::uint64_t collections_ = 0;
};

}  // namespace life
