#include "engines/any_universe.hpp"

#include <bit>

#include "engines/fast_universe.hpp"
#include "engines/tree_builder.hpp"

namespace life {

TreePtr tree_of(const Universe& universe) {
    const auto* fast = dynamic_cast<const FastUniverse*>(&universe);
    return fast != nullptr
               ? fast->tree()
               : with_cells_set(Quadtree(), strips_of(universe.cells_in(universe.bounds())), State::alive);
}

Int128 exact_population_of(const Universe& universe) {
    const auto* fast = dynamic_cast<const FastUniverse*>(&universe);
    return fast != nullptr ? fast->exact_population() : universe.population();
}

bool advance_and_report(Universe& universe, std::uint64_t generations,
                        const std::function<bool(std::uint64_t)>& keep_going) {
    if (const auto* fast = dynamic_cast<const FastUniverse*>(&universe)) {
        const std::uint64_t start = fast->generations_run();
        return universe.advance(generations, [&] { return keep_going(fast->generations_run() - start); }) ==
               generations;
    }
    const auto cells = [&] { return universe.cells_in(universe.bounds()); };
    // These engines ask for every cell, which is more often than is worth passing on.
    unsigned polls = 0;
    for (std::uint64_t done = 0; done < generations; ++done) {
        // A board that stands still always will. Looking only at powers of two costs next to nothing.
        const bool is_time_to_look = done >= 64 && std::has_single_bit(done);
        const std::vector<Position> before = is_time_to_look ? cells() : std::vector<Position>();
        if (universe.advance(1, [&] { return polls++ % 16 != 0 || keep_going(done); }) == 0) {
            return false;
        }
        if (is_time_to_look && cells() == before) {
            break;
        }
    }
    return true;
}

}  // namespace life
