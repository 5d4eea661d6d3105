#include "engines/planes/adaptive_plane.hpp"

#include <cmath>

#include "engines/hashlife/future_calculator.hpp"
#include "engines/limits.hpp"

namespace life {
namespace {

// Costs, in steps of one tile. They are counted and not timed, so a run always makes the same choices.
constexpr double cost_of_moving_a_tile = 100;
constexpr double cost_per_poll = 4.0 * FutureCalculator::futures_per_poll;
constexpr double share_for_hash_life = 0.2;

/// The squares of 32x32 that hold a live cell are about as many as the tiles that they would need.
double tiles_for(const Quadtree& tree) {
    return tree.fold<double>([](const Leaf&) { return 0; },
                             [](const std::array<double, 4>& parts, int level) {
                                 return level == Leaf::level + 1 ? 1
                                                                 : parts[0] + parts[1] + parts[2] + parts[3];
                             });
}

}  // namespace

AdaptivePlane::AdaptivePlane(const Rule& rule, const EngineChoice& choice)
    : rule_(rule),
      choice_(choice),
      packed_(std::make_unique<PackedPlane>(rule, choice.memory_mib, choice.threads)) {}

void AdaptivePlane::move_to_hash_life() {
    if (packed_) {
        auto hash_life = std::make_unique<HashLife>(rule_, choice_.memory_mib);
        hash_life->place_tree(packed_->tree());
        run_before_ = generations_run();
        hash_life_ = std::move(hash_life);
        packed_ = nullptr;
    }
}

void AdaptivePlane::move_to_tiles() {
    if (hash_life_) {
        const TreePtr cells = tree();
        run_before_ = generations_run();
        hash_life_ = std::make_unique<HashLife>(rule_, choice_.memory_mib);  // This frees its futures first.
        hash_life_->place_tree(cells);
        auto packed = std::make_unique<PackedPlane>(rule_, choice_.memory_mib, choice_.threads);
        packed->place_tree(cells);
        packed_ = std::move(packed);
        hash_life_ = nullptr;
    }
}

void AdaptivePlane::set_cells(const Strips& strips, State state) {
    try {
        current().set_cells(strips, state);
    } catch (const OutOfMemory&) {
        move_to_hash_life();
        current().set_cells(strips, state);
    }
}

void AdaptivePlane::place_tree(const TreePtr& tree) {
    move_to_hash_life();
    hash_life_->place_tree(tree);
}

void AdaptivePlane::try_hash_life(std::uint64_t generations, const KeepGoing& keep_going) {
    const double tiles = packed_ ? static_cast<double>(packed_->tiles()) : tiles_for(*tree());
    const double awake = packed_ ? static_cast<double>(packed_->awake_tiles()) : tiles;
    const double moving = cost_of_moving_a_tile * tiles;
    double allowance =
        share_for_hash_life * awake * static_cast<double>(generations) + (packed_ ? -2 * moving : moving / 2);
    if (has_outgrown_tiles_ ||
        tiles * TileMap::bytes_per_tile > 0.5e6 * static_cast<double>(choice_.memory_mib)) {
        allowance = HUGE_VAL;
    }
    if (allowance > 0 || hash_life_) {
        move_to_hash_life();
        hash_life_->advance(generations, [&] {
            allowance -= cost_per_poll;
            return keep_going() && allowance > -2 * cost_per_poll;
        });
    }
}

void AdaptivePlane::use_tiles(std::uint64_t generations, const KeepGoing& keep_going) {
    move_to_tiles();
    const std::size_t tiles_to_try_again = 2 * packed_->tiles() + 16;
    packed_->advance(generations, [&] { return keep_going() && packed_->tiles() < tiles_to_try_again; });
}

std::uint64_t AdaptivePlane::advance(std::uint64_t generations, const KeepGoing& keep_going) {
    const std::uint64_t start = generations_run();
    const auto left = [&] { return generations - (generations_run() - start); };
    bool is_going = true;
    const KeepGoing remembering = [&] { return is_going = is_going && keep_going(); };
    while (left() > 0 && is_going) {
        try {
            try_hash_life(left(), remembering);
        } catch (const OutOfMemory&) {
            if (has_outgrown_tiles_ || tiles_for(*tree()) * TileMap::bytes_per_tile >
                                           0x1p20 * static_cast<double>(choice_.memory_mib)) {
                throw;
            }
        }
        try {
            if (left() > 0 && is_going) {
                use_tiles(left(), remembering);
            }
        } catch (const OutOfMemory&) {
            has_outgrown_tiles_ = true;
        }
    }
    return generations_run() - start;
}

}  // namespace life
