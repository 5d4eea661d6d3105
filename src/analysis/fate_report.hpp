#pragma once

#include "analysis/fate.hpp"

// `first_generation` is the number of the generation that the fate counts from.

namespace life {

std::string fate_as_text(const Fate& fate, std::uint64_t first_generation, bool has_unicode);

/// At most `width` bars, from the least value to the greatest. Each shows the largest of those it covers.
std::string sparkline(const std::vector<std::uint64_t>& values, std::size_t width, bool has_unicode);

}  // namespace life
