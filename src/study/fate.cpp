#include "study/fate.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/format.h>

namespace life {
namespace {

/// 128 bits that stand for a generation, so that the generations themselves need not be kept.
using Fingerprint = std::pair<std::uint64_t, std::uint64_t>;

/// SplitMix64's last step, in which every bit in changes about half the bits out.
std::uint64_t mixed(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

Fingerprint fingerprint_of(const std::vector<Position>& live, Position origin) {
    Fingerprint print{1, 2};
    for (const Position cell : live) {
        const std::uint64_t x = static_cast<std::uint64_t>(cell.x) - static_cast<std::uint64_t>(origin.x);
        const std::uint64_t y = static_cast<std::uint64_t>(cell.y) - static_cast<std::uint64_t>(origin.y);
        print = {mixed(mixed(print.first + x) + y + 1), mixed(mixed(print.second ^ y) + x + 2)};
    }
    return print;
}

}  // namespace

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
    struct Sighting {
        std::uint64_t generation;
        Position origin;
    };
    std::map<Fingerprint, Sighting> seen;
    Fate fate;
    for (std::uint64_t generation = 0;; ++generation) {
        const Area bounds = universe.bounds();
        const std::vector<Position> live = universe.cells_in(bounds);
        const Position origin = shape.is_finite() ? Position{} : bounds.top_left;
        fate.populations.push_back(live.size());
        const auto [entry, is_new] = seen.emplace(fingerprint_of(live, origin), Sighting{generation, origin});
        if (const Sighting& first = entry->second; !is_new) {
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
        return fmt::format("({},{})c/{} oblique", more, less, cycle.period);
    }
    const std::uint64_t common = std::gcd(more, cycle.period);
    return fmt::format("{}c{} {}", more == common ? "" : std::to_string(more / common),
                       cycle.period == common ? "" : fmt::format("/{}", cycle.period / common),
                       less == 0 ? "orthogonal" : "diagonal");
}

}  // namespace life
