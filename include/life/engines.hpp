#pragma once

#include <string>
#include <vector>

#include "life/rule.hpp"
#include "life/universe.hpp"

namespace life {

/// Which way to compute Life, and what it may use.
struct EngineChoice {
    std::string name = "auto";
    std::uint64_t memory_mib = 2048;
    /// The most threads to use. 0 means one for each core.
    unsigned threads = 0;
};

std::vector<std::string> engine_names();

/// An empty universe that keeps its own copy of the rule. Throws Error if there is no such engine, if it
/// cannot run this rule and shape, or if the live cells that are about to be placed would not fit in memory.
/// `auto` and `hashlife` take a macrocell file whole, however many cells it has: expect none for that.
std::unique_ptr<Universe> make_universe(const EngineChoice& engine, const Rule& rule, const Shape& shape,
                                        std::uint64_t expected_cells = 0);

}  // namespace life
