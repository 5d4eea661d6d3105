#pragma once

#include "engines/hashlife/hash_life.hpp"
#include "engines/packed/packed_plane.hpp"
#include "life/engines.hpp"

namespace life {

/// `auto` on the infinite board. What tiles will cost can be foreseen, and what HashLife will cost cannot:
/// it may be a millionth of that, or a hundred times. So HashLife is given a small share of the tiles' cost
/// to finish in. If it does not, the tiles take over, until their cost has grown enough to try again.
class AdaptivePlane : public FastUniverse {
public:
    AdaptivePlane(const Rule& rule, const EngineChoice& choice);

    void set_cells(const Strips& strips, State state) override;
    void place_tree(const TreePtr& tree) override;
    std::uint64_t advance(std::uint64_t generations, const KeepGoing& keep_going) override;

    void for_each_strip(const Area& window, const StripSink& sink) const override {
        current().for_each_strip(window, sink);
    }
    TreePtr tree() const override { return current().tree(); }
    Int128 exact_population() const override { return current().exact_population(); }
    Area bounds() const override { return current().bounds(); }
    std::uint64_t generations_run() const override { return run_before_ + current().generations_run(); }

    bool is_leaping() const { return hash_life_ != nullptr; }

private:
    FastUniverse& current() const { return hash_life_ ? static_cast<FastUniverse&>(*hash_life_) : *packed_; }
    void move_to_hash_life();
    void move_to_tiles();
    void try_hash_life(std::uint64_t generations, const KeepGoing& keep_going);
    void use_tiles(std::uint64_t generations, const KeepGoing& keep_going);

    RuleTable rule_;
    EngineChoice choice_;
    /// Just one of these exists.
    std::unique_ptr<HashLife> hash_life_;
    std::unique_ptr<PackedPlane> packed_;
    /// On engines that are gone.
    std::uint64_t run_before_ = 0;
    bool has_outgrown_tiles_ = false;
};

}  // namespace life
