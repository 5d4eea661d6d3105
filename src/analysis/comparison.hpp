#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace life {

/// The cost of one generation of one board.
struct Sample {
    std::int64_t side = 0;
    std::uint64_t cells = 0;
    double seconds = 0;
    /// The heap in use near the end of the generation. Nothing where the C library cannot tell.
    std::optional<std::uint64_t> bytes{};
};

struct Series {
    std::string engine;
    /// "dense" or "sparse".
    std::string board;
    std::vector<Sample> samples{};

    /// The k that best fits time = c * cells^k. It needs two samples.
    double exponent() const;
};

/// Runs every engine on boards that double in side, until they are large or the engine is slow.
/// `on_progress` is given the series done, and the series in all.
std::vector<Series> compare_engines(const std::function<void(std::size_t, std::size_t)>& on_progress);

}  // namespace life
