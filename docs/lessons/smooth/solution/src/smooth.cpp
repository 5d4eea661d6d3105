#include "life/smooth.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace life {
namespace {

constexpr int levels = 256;
constexpr int impossible = 1'000'000;  // Dearer than any answer, yet safe to add to.

using Costs = std::array<int, levels>;

/// For each distance, the cost of the insertions that join two values so far apart.
Costs bridge_costs(int max_gap, int insertion) {
    Costs bridge{};
    for (int distance = max_gap + 1; distance < levels; ++distance) {
        bridge[distance] = max_gap == 0 ? impossible : (distance - 1) / max_gap * insertion;
    }
    return bridge;
}

/// The cheapest way to smooth the values so far and leave them fit to be followed by `last`.
int cheapest_approach(const Costs& best, const Costs& bridge, int last) {
    int cheapest = impossible;
    for (int previous = 0; previous < levels; ++previous) {
        cheapest = std::min(cheapest, best[previous] + bridge[std::abs(last - previous)]);
    }
    return cheapest;
}

}  // namespace

int cheapest_smoothing(const std::vector<int>& values, int max_gap, Prices prices) {
    const Costs bridge = bridge_costs(max_gap, prices.insertion);

    // best[last] is the least cost of making the values so far into a smooth list that is empty or ends in
    // `last`.
    Costs best{};
    for (const int value : values) {
        Costs next{};
        for (int last = 0; last < levels; ++last) {
            const int if_kept = cheapest_approach(best, bridge, last) + std::abs(value - last);
            const int if_deleted = best[last] + prices.deletion;
            next[last] = std::min(if_kept, if_deleted);
        }
        best = next;
    }
    return *std::min_element(best.begin(), best.end());
}

}  // namespace life
