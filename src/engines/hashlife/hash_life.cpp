#include "engines/hashlife/hash_life.hpp"

#include "engines/hashlife/future_calculator.hpp"
#include "engines/hashlife/tree_editing.hpp"
#include "engines/limits.hpp"

namespace life {
namespace {

/// Only a root of this level can reach the ends of the coordinates.
constexpr int level_of_the_plane = 64;

/// A long run goes in this many leaps or more, so that it has some progress to show.
constexpr std::uint64_t fewest_leaps = 16;

/// A run that has collected garbage this often, and at its rate would need ten thousand times, has too little
/// memory.
bool is_thrashing(std::uint64_t collections, std::uint64_t done, std::uint64_t generations) {
    return collections > 256 && Int128{collections} * generations > Int128{10'000} * done;
}

int longest_leap_within(std::uint64_t generations) {
    return 63 - std::countl_zero(generations | 1);
}

bool touches_coordinate_limit(const Area& bounds) {
    return std::min(bounds.top_left.x, bounds.top_left.y) == INT64_MIN ||
           std::max(bounds.bottom_right.x, bounds.bottom_right.y) == INT64_MAX;
}

}  // namespace

HashLife::HashLife(const Rule& rule, std::uint64_t memory_mib)
    : rule_(rule), memory_mib_(memory_mib), store_(memory_mib) {}

bool HashLife::try_to_change(const std::function<Root()>& new_root) {
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            root_ = new_root();
            tree_ = nullptr;
            return true;
        } catch (const NodeStore::Full&) {
            ++collections_;
            root_ = store_.collect_garbage(root_, true);
            if (store_.fullness() > 0.25 || attempt > 0) {
                root_ = store_.collect_garbage(root_, false);
            }
        }
    }
    return false;
}

void HashLife::set_cells(const Strips& strips, State state) {
    if (!try_to_change([&] { return with_cells_set(store_, root_, strips, state); })) {
        throw_out_of_memory(memory_mib_);
    }
}

void HashLife::place_tree(const TreePtr& tree) {
    if (root_.id != 0) {
        return FastUniverse::place_tree(tree);
    }
    if (!try_to_change([&] { return from_quadtree(store_, *tree); })) {
        throw_out_of_memory(memory_mib_);
    }
    tree_ = tree;
}

Root HashLife::after_leap(int leap, const KeepGoing& keep_going) {
    if (root_.level >= level_of_the_plane && touches_coordinate_limit(bounds())) {
        throw_coordinate_overflow();
    }
    // Only the middle has a future, so there must be margin enough for all that the pattern may reach.
    Root root = root_;
    while (root.level < std::max(root_.level + 2, leap + 3)) {
        root = enlarged(store_, root);
    }
    FutureCalculator(store_, rule_, leap, keep_going).advance({&root.id, 1}, root.level);
    root = trimmed(store_, {root.id, root.level - 1});
    if (root.level >= level_of_the_plane && !to_quadtree(store_, root)->is_in_range()) {
        throw_coordinate_overflow();
    }
    return root;
}

std::uint64_t HashLife::advance(std::uint64_t generations, const KeepGoing& keep_going) {
    const int longest =
        longest_leap_within(generations >= 1U << 16 ? generations / fewest_leaps : generations);
    std::uint64_t done = 0;
    collections_ = 0;
    try {
        for (int leap = longest; done < generations && keep_going();) {
            leap = std::min(leap, longest_leap_within(generations - done));
            if (is_thrashing(collections_, done, generations)) {
                throw_out_of_memory(memory_mib_);
            }
            const double fullness = store_.fullness();
            if (try_to_change([&] { return after_leap(leap, keep_going); })) {
                done += std::uint64_t{1} << leap;
                generations_run_ += std::uint64_t{1} << leap;
                const double cost = store_.fullness() - fullness;
                leap = std::min(cost >= 0 && cost < 0.125 ? leap + 1 : leap, longest);
            } else if (leap == 0) {
                throw_out_of_memory(memory_mib_);
            } else {
                leap /= 2;
            }
        }
    } catch (const FutureCalculator::Stopped&) {
        return done;
    }
    return done;
}

TreePtr HashLife::tree() const {
    if (!tree_) {
        tree_ = to_quadtree(store_, root_);
    }
    return tree_;
}

}  // namespace life
