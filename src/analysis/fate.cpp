#include "analysis/fate.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "analysis/fingerprint.hpp"
#include "engines/any_universe.hpp"
#include "text/formatted.hpp"

namespace life {

std::string Fate::kind() const {
    if (!cycle) {
        return "unknown";
    }
    if (cycle->displacement != Position{}) {
        return "spaceship";
    }
    if (cycle->period > 1) {
        return "oscillator";
    }
    return populations.back() == 0 ? "empty" : "still life";
}

Fate find_fate(Universe& universe, const Shape& shape, std::uint64_t limit,
               const std::function<void(std::uint64_t)>& on_generation) {
    struct Occurrence {
        std::uint64_t generation;
        Position origin;
    };
    std::map<Fingerprint, Occurrence> seen;
    Fate fate;
    for (std::uint64_t generation = 0;; ++generation) {
        const TreePtr tree = tree_of(universe);
        const Position origin = shape.is_finite() ? Position{} : tree->bounds().top_left;
        fate.populations.push_back(universe.population());
        const auto [entry, is_new] =
            seen.emplace(fingerprint_of(*tree, origin), Occurrence{generation, origin});
        if (const Occurrence& first = entry->second; !is_new) {
            fate.cycle = {first.generation,
                          generation - first.generation,
                          {origin.x - first.origin.x, origin.y - first.origin.y}};
        }
        if (fate.cycle || generation == limit) {
            return fate;
        }
        universe.advance(1, always);
        on_generation(generation + 1);
    }
}

std::string speed_of(const Cycle& cycle) {
    const auto across = static_cast<std::uint64_t>(std::abs(cycle.displacement.x));
    const auto down = static_cast<std::uint64_t>(std::abs(cycle.displacement.y));
    const auto [less, more] = std::minmax(across, down);
    if (less != 0 && less != more) {
        return formatted("({},{})c/{} oblique", more, less, cycle.period);
    }
    const std::uint64_t common = std::gcd(more, cycle.period);
    return formatted("{}c{} {}", more == common ? "" : std::to_string(more / common),
                     cycle.period == common ? "" : formatted("/{}", cycle.period / common),
                     less == 0 ? "orthogonal" : "diagonal");
}

}  // namespace life
