#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engines/bits/id_table.hpp"
#include "engines/packed/tile.hpp"

namespace life {

using TileId = std::uint32_t;

struct alignas(64) Tile {
    /// Even generations, and odd ones.
    std::array<TileCells, 2> cells{};
    /// By direction.
    std::array<TileId, 8> around{};
    /// Of its top-left cell.
    Position corner{};
    /// A bit for each direction that has no tile, and for each of those that now needs one.
    unsigned missing = 255;
    unsigned wanted = 0;
};

/// The tiles of an infinite board, each linked to its neighbours.
class TileMap {
public:
    /// This one is always empty, and stands for every tile that does not exist.
    static constexpr TileId none = 0;
    static constexpr std::uint64_t bytes_per_tile = sizeof(Tile) + 48;

    explicit TileMap(std::uint64_t memory_mib);

    Tile& operator[](TileId id) { return tiles_[id]; }
    const Tile& operator[](TileId id) const { return tiles_[id]; }
    /// Every id is below this. Those that are not in use are empty tiles.
    TileId end() const { return tiles_.size(); }
    std::size_t count() const { return end() - 1 - unused_.size(); }
    std::size_t most() const { return most_; }

    /// The tile that holds the cell, or none.
    TileId find(Position cell) const;
    /// Throws OutOfMemory. It may move the other tiles.
    TileId find_or_add(Position cell);
    /// The tiles must be empty, and it must hold for those that are not in use.
    void remove_where(const std::function<bool(TileId)>& is_unwanted);

private:
    std::uint64_t memory_mib_;
    std::size_t most_;
    Arena<Tile> tiles_;
    IdTable ids_;
    std::vector<TileId> unused_;
};

/// The corner of the tile that lies that way, or nothing if it is beyond the coordinates.
std::optional<Position> corner_beside(Position corner, std::size_t direction);

}  // namespace life
