#pragma once

#include "cli/options.hpp"
#include "life/engines.hpp"
#include "life/formats.hpp"

// From options to a pattern on its board, and an engine to run it. Each function throws Error.

namespace life::cli {

/// Does the work, and puts the context in front of the message of any Error, as in "--size 0x3: ...".
void with_error_context(const std::string& context, const std::function<void()>& work);

std::uint64_t count_option(const std::string& name, const std::string& value, std::uint64_t least = 0,
                           std::uint64_t most = INT64_MAX);

/// `random` fills a board of the usual size if the options give none.
Pattern pattern_from(const Options& options, std::optional<Size> usual_size = std::nullopt);

EngineChoice engine_from(const Options& options);

/// The seed that was given, or else a new one.
std::uint64_t seed_from(const Options& options);

std::unique_ptr<Universe> universe_for(const Pattern& pattern, const Options& options);

}  // namespace life::cli
