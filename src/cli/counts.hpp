#pragma once

#include <cstdint>
#include <string_view>

namespace life::cli {

/// Reads "1000", "1,000", "1e9", "2.5e3" or "2^60". Throws Error for anything else, or outside the range.
std::uint64_t parse_count(std::string_view text, std::uint64_t least = 0, std::uint64_t most = INT64_MAX);

}  // namespace life::cli
