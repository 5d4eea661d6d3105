#pragma once

#include "engines/fast_universe.hpp"
#include "engines/packed/thread_pool.hpp"
#include "engines/packed/tile_map.hpp"

namespace life {

/// An infinite board of tiles. Each generation is written over the one before last. If that changes nothing
/// in a tile or in the cells that touch it, the tile already holds its next generation too, and may sleep.
/// So still lifes and blinkers cost nothing.
class PackedPlane : public FastUniverse {
public:
    PackedPlane(const Rule& rule, std::uint64_t memory_mib, unsigned threads);

    void set_cells(const Strips& strips, State state) override;
    std::uint64_t advance(std::uint64_t generations, const KeepGoing& keep_going) override;
    void for_each_strip(const Area& window, const StripSink& sink) const override;
    std::uint64_t generations_run() const override { return generations_run_; }

    std::size_t tiles() const { return tiles_.count(); }
    std::size_t awake_tiles() const;

private:
    std::size_t now() const { return generations_run_ % 2; }
    TileId tile_for(Position cell);
    LIFE_INLINE inline void wake_neighbours(TileId id, unsigned touched, std::size_t parity);
    void add_wanted_tiles();
    void remove_empty_tiles();
    template <class Circuit>
    LIFE_INLINE inline std::size_t step_tiles(const Circuit& circuit, TileId first, TileId end);
    std::size_t step();

    BitRule rule_;
    TileMap tiles_;
    /// By tile, whether it must be stepped from an even generation, and from an odd one.
    std::array<std::vector<std::uint8_t>, 2> is_awake_;
    /// Tiles that want a neighbour that does not exist.
    std::vector<TileId> growing_;
    std::mutex growing_mutex_;
    std::size_t next_clearing_ = 64;
    std::size_t last_stepped_ = 0;
    std::uint64_t generations_run_ = 0;
    ThreadPool pool_;
};

}  // namespace life
