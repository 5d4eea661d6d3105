#pragma once

#include "judge/warming/preamble.hpp"
#include "kata_native/building/compiler.hpp"

namespace life::kata {

/// When the test frameworks' headers are precompiled.
enum class Precompiling {
    /// No precompiled header is used.
    never,
    /// As soon as a unit needs them. That suits a long run of builds.
    on_demand,
    /// By someone else, so that no verdict waits for it.
    ahead
};

/// Compiles a unit with the best precompiled header that the cache has for it. The result is always that of a
/// plain build. `files` are the unit and what it includes.
Artifact compile_unit(Compiler& compiler, const Sources& files, const std::string& unit, BuildMode mode,
                      Precompiling precompiling);

/// A precompiled header comes before the whole unit, so it could supply what the lines above an #include
/// lack. This compiles those lines without it, and gives their warnings. It gives nothing if they do not
/// compile.
std::optional<std::string> check_order_of_includes(Compiler& compiler, const Preamble& preamble,
                                                   const Precompiled& header);

/// None if the unit includes no test framework.
Precompiled precompiled_frameworks(Compiler& compiler, const Preamble& preamble, BuildMode mode,
                                   Effort effort);

}  // namespace life::kata
