#include "engines/packed/tile_map.hpp"

#include "engines/fast_universe.hpp"
#include "engines/limits.hpp"

namespace life {
namespace {

Position corner_around(Position cell) {
    return {cell.x & -TileCells::width, cell.y & -TileCells::height};
}

std::uint32_t hash_of_corner(Position corner) {
    return hash_of_words(static_cast<Word>(corner.x), static_cast<Word>(corner.y));
}

}  // namespace

TileMap::TileMap(std::uint64_t memory_mib)
    : memory_mib_(memory_mib),
      most_(std::min<std::uint64_t>((std::min<std::uint64_t>(memory_mib, UINT32_MAX) << 20) / bytes_per_tile,
                                    INT32_MAX)) {
    tiles_.add({});
}

TileId TileMap::find(Position cell) const {
    const Position corner = corner_around(cell);
    return ids_.find(hash_of_corner(corner), [&](TileId id) { return tiles_[id].corner == corner; }).id;
}

TileId TileMap::find_or_add(Position cell) {
    if (const TileId found = find(cell); found != none) {
        return found;
    }
    if (count() == most_) {
        throw_out_of_memory(memory_mib_);
    }
    if (unused_.empty()) {
        unused_.push_back(tiles_.add({}));
    }
    const TileId id = unused_.back();
    unused_.pop_back();
    Tile& tile = tiles_[id] = {.corner = corner_around(cell)};
    ids_.make_room_for(count());
    ids_.insert({hash_of_corner(tile.corner), id});
    for (std::size_t direction = 0; direction < 8; ++direction) {
        const auto corner = corner_beside(tile.corner, direction);
        if (const TileId other = corner ? find(*corner) : none; other != none) {
            tile.around[direction] = other;
            tile.missing &= ~(1U << direction);
            tiles_[other].around[7 - direction] = id;
            tiles_[other].missing &= ~(1U << (7 - direction));
        }
    }
    return id;
}

void TileMap::remove_where(const std::function<bool(TileId)>& is_unwanted) {
    ids_.clear();
    unused_.clear();
    for (TileId id = end() - 1; id > none; --id) {
        if (!is_unwanted(id)) {
            ids_.insert({hash_of_corner(tiles_[id].corner), id});
            continue;
        }
        for (std::size_t direction = 0; direction < 8; ++direction) {
            Tile& other = tiles_[std::exchange(tiles_[id].around[direction], none)];
            other.around[7 - direction] = none;
            other.missing |= 1U << (7 - direction);
        }
        unused_.push_back(id);
    }
}

std::optional<Position> corner_beside(Position corner, std::size_t direction) {
    const bool is_beyond =
        __builtin_add_overflow(corner.x, directions.at(direction).x * TileCells::width, &corner.x) ||
        __builtin_add_overflow(corner.y, directions.at(direction).y * TileCells::height, &corner.y);
    return is_beyond ? std::nullopt : std::optional(corner);
}

}  // namespace life
