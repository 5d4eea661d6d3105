#pragma once

#include "engines/witness.hpp"
#include "life/engines.hpp"

// What the other wings may know of the engines, beyond life/engines.hpp.

namespace life {

/// The engine that `auto` stands for: the fastest that can run this board and fits in the memory.
std::string fastest_engine(std::uint64_t memory_mib, const Rule& rule, const Shape& shape,
                           std::uint64_t expected_cells);

/// As make_universe, but the witness sees the first generation being computed.
std::unique_ptr<Universe> make_watched_universe(const EngineChoice& engine, const Rule& rule,
                                                const Shape& shape, Witness witness,
                                                std::uint64_t expected_cells = 0);

}  // namespace life
