#include "engines/packed/packed_plane.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engines/limits.hpp"

namespace life {
namespace {

constexpr TileId tiles_per_piece = 256;

/// Two threads may wake one tile at once.
LIFE_INLINE inline void set_flag(std::uint8_t& flag) {
    __atomic_store_n(&flag, 1, __ATOMIC_RELAXED);
}

unsigned touched_by_cells(const TileCells& cells) {
    return touched_by(cells.rows.front(),
                      std::accumulate(cells.rows.begin(), cells.rows.end(), Word{0}, std::bit_or()),
                      cells.rows.back());
}

}  // namespace

PackedPlane::PackedPlane(const Rule& rule, std::uint64_t memory_mib, unsigned threads)
    : rule_(rule), tiles_(memory_mib), is_awake_{{{0}, {0}}}, pool_(threads) {}

TileId PackedPlane::tile_for(Position cell) {
    const TileId id = tiles_.find_or_add(cell);
    for (std::vector<std::uint8_t>& flags : is_awake_) {
        flags.resize(tiles_.end());
    }
    return id;
}

void PackedPlane::set_cells(const Strips& strips, State state) {
    for (const Strip& strip : strips) {
        const TileId id = state == State::alive ? tile_for(strip.start) : tiles_.find(strip.start);
        const std::int64_t y = strip.start.y & (TileCells::height - 1);
        Word& row = tiles_[id].cells[now()].rows[TileCells::index_of(y)];
        if (const Word change = strip.cells & (state == State::alive ? ~row : row); change != 0) {
            row ^= change;
            // These cells did not come from the generation before, so the next two steps must both be taken.
            is_awake_[0][id] = is_awake_[1][id] = 1;
            wake_neighbours(
                id, touched_by(y == 0 ? change : 0, change, y == TileCells::height - 1 ? change : 0), now());
        }
    }
}

void PackedPlane::wake_neighbours(TileId id, unsigned touched, std::size_t parity) {
    Tile& tile = tiles_[id];
    std::uint8_t* is_awake = is_awake_[parity].data();
    const std::array<TileId, 8> around = tile.around;
    const unsigned present = touched & ~tile.missing;
#pragma GCC unroll 8
    for (std::size_t direction = 0; direction < 8; ++direction) {
        // A choice of address is quicker than a branch that cannot be foreseen.
        set_flag(is_awake[(present >> direction & 1) != 0 ? around[direction] : id]);
    }
    if (touched != present) {
        const std::scoped_lock lock(growing_mutex_);
        if (tile.wanted == 0) {
            growing_.push_back(id);
        }
        tile.wanted |= touched & tile.missing;
    }
}

void PackedPlane::add_wanted_tiles() {
    for (; !growing_.empty(); growing_.pop_back()) {
        const TileId id = growing_.back();
        for (unsigned wanted = tiles_[id].wanted; wanted != 0; wanted &= wanted - 1) {
            const auto direction = static_cast<std::size_t>(std::countr_zero(wanted));
            if (const auto corner = corner_beside(tiles_[id].corner, direction)) {
                const TileId added = tile_for(*corner);
                is_awake_[now()][added] = 1;
            } else if ((touched_by_cells(tiles_[id].cells[now()]) >> direction & 1) != 0) {
                throw_coordinate_overflow();
            }
        }
        tiles_[id].wanted = 0;
    }
}

void PackedPlane::remove_empty_tiles() {
    tiles_.remove_where([&](TileId id) {
        const auto is_empty = [&](std::size_t parity) {
            return is_awake_[parity][id] == 0 && tiles_[id].cells[parity].rows == TileCells().rows;
        };
        return is_empty(0) && is_empty(1);
    });
    next_clearing_ =
        std::min(tiles_.count() + tiles_.count() / 64 + 32, (tiles_.count() + tiles_.most()) / 2);
}

template <class Circuit>
std::size_t PackedPlane::step_tiles(const Circuit& circuit, TileId first, TileId end) {
    const std::size_t from = now();
    std::uint8_t* const is_awake = &is_awake_[from][first];
    Tile* const tiles = &tiles_[0];
    struct Stepped {
        TileId id;
        TileChange change;
    };
    std::array<Stepped, tiles_per_piece> changes;
    std::size_t count = 0;
    const auto step_one = [&](std::size_t offset) LIFE_INLINE {
        Tile& tile = tiles[first + offset];
        std::array<const TileCells*, 8> around{};
#pragma GCC unroll 8
        for (std::size_t direction = 0; direction < 8; ++direction) {
            around[direction] = &tiles[tile.around[direction]].cells[from];
        }
        changes[count++] = {first + static_cast<TileId>(offset),
                            step_tile(circuit, tile.cells[from], around, tile.cells[1 - from])};
    };
    for_each_where(
        end - first, [&](std::size_t offset) LIFE_INLINE { return is_awake[offset]; }, step_one);
    std::fill_n(is_awake, end - first, 0);
    for_each_where(
        count, [&](std::size_t index) LIFE_INLINE { return changes[index].change.is_any; },
        [&](std::size_t index) LIFE_INLINE {
            const auto [id, change] = changes[index];
            wake_neighbours(id, change.touched, 1 - from);
            set_flag(is_awake_[1 - from][id]);
        });
    return count;
}

std::size_t PackedPlane::step() {
    if (tiles_.count() >= next_clearing_) {
        remove_empty_tiles();
    }
    add_wanted_tiles();
    std::atomic<std::size_t> stepped = 0;
    pool_.parallel_for((tiles_.end() + tiles_per_piece - 1) / tiles_per_piece, last_stepped_ >= 1000,
                       [this, &stepped](std::size_t piece) {
                           rule_.with_circuit([&](const auto& circuit) LIFE_INLINE {
                               const TileId first = static_cast<TileId>(piece) * tiles_per_piece;
                               stepped += step_tiles(circuit, first,
                                                     std::min(first + tiles_per_piece, tiles_.end()));
                           });
                       });
    ++generations_run_;
    return last_stepped_ = stepped;
}

std::uint64_t PackedPlane::advance(std::uint64_t generations, const KeepGoing& keep_going) {
    const std::uint64_t start = generations_run_;
    while (generations_run_ - start < generations && keep_going()) {
        if (step() == 0) {  // With every tile asleep, the two generations that they hold take turns for ever.
            generations_run_ = start + generations;
        }
    }
    return generations_run_ - start;
}

std::size_t PackedPlane::awake_tiles() const {
    return static_cast<std::size_t>(std::ranges::count(is_awake_[now()], 1));
}

void PackedPlane::for_each_strip(const Area& window, const StripSink& sink) const {
    for (TileId id = 1; id < tiles_.end(); ++id) {
        const auto [x, top] = tiles_[id].corner;
        const bool is_near = x <= window.bottom_right.x && x + 63 >= window.top_left.x &&
                             top <= window.bottom_right.y && top + 31 >= window.top_left.y;
        for (std::int64_t y = 0; is_near && y < TileCells::height; ++y) {
            send_clipped(window, {{x, top + y}, tiles_[id].cells[now()].rows[TileCells::index_of(y)]}, sink);
        }
    }
}

}  // namespace life
