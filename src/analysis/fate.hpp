#pragma once

#include <optional>
#include <string>
#include <vector>

#include "life/universe.hpp"

namespace life {

/// How a pattern repeats: from that generation on, each is the one a period earlier, moved.
struct Cycle {
    std::uint64_t from_generation = 0;
    std::uint64_t period = 1;
    Position displacement{};

    bool operator==(const Cycle&) const = default;
};

struct Fate {
    /// Nothing if the pattern as a whole did not repeat in time.
    std::optional<Cycle> cycle;
    /// Of each generation that was looked at, from the first.
    std::vector<std::uint64_t> populations;

    /// "empty", "still life", "oscillator", "spaceship" or "unknown".
    std::string kind() const;
};

/// Advances the universe until it repeats, or by `limit` generations. Generations are counted from 0.
/// On a finite board a repeat must be in the same place. `on_generation` hears of each one.
Fate find_fate(Universe& universe, const Shape& shape, std::uint64_t limit,
               const std::function<void(std::uint64_t)>& on_generation);

/// As people write it: "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6 oblique". The cycle must move.
std::string speed_of(const Cycle& cycle);

}  // namespace life
