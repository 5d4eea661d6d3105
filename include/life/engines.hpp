#pragma once

#include <string>
#include <vector>

#include "life/rule.hpp"
#include "life/universe.hpp"

// Not part of the core: other ways to compute Life, for a program that needs speed.

namespace life {

/// Which way to compute Life, and what it may use.
struct EngineChoice {
    std::string name = "auto";
    std::uint64_t memory_mib = 2048;
    /// The most threads to use. 0 means one for each core.
    unsigned threads = 0;
};

/// "auto", and then the others from the plainest to the fastest.
std::vector<std::string> engine_names();

/// An empty universe that keeps its own copy of the rule. Throws Error if there is no such engine, or if it
/// cannot run this rule and shape.
std::unique_ptr<Universe> make_universe(const EngineChoice& engine, const Rule& rule, const Shape& shape);

}  // namespace life
