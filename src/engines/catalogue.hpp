#pragma once

#include "engines/step_observer.hpp"
#include "life/engines.hpp"

// What the other modules may know of the engines, beyond life/engines.hpp.

namespace life {

/// The cells that are about to be placed.
struct PatternSummary {
    std::uint64_t cells = 0;
    /// Empty if it is not known.
    Area bounds{};
    /// They come as a quadtree, which HashLife takes whole.
    bool is_tree = false;
};

/// Throws Error if make_universe would. It takes no memory.
void check_engine(const EngineChoice& engine, const Rule& rule, const Shape& shape,
                  const PatternSummary& summary = {});

/// As make_universe, but it also throws Error if the pattern would not fit in memory.
std::unique_ptr<Universe> make_universe_for(const EngineChoice& engine, const Rule& rule, const Shape& shape,
                                            const PatternSummary& summary);

/// As make_universe, but the observer sees the first generation being computed.
std::unique_ptr<Universe> make_observed_universe(const EngineChoice& engine, const Rule& rule,
                                                 const Shape& shape, StepObserver observer);

}  // namespace life
