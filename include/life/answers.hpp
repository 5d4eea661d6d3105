#pragma once

#include <string>
#include <vector>

#include "life/shape.hpp"

// What typed answers mean. Each function throws Error, with the reason, if the text is not what it reads.

namespace life {

/// "infinite", "dead" or "wrapped", in either case, or the start of one.
EdgeKind parse_edge_kind(const std::string& text);

/// The whole numbers in "3", "20x10" or "(1, -2) (4, 0)". Blank text has none.
std::vector<std::int64_t> parse_numbers(const std::string& text);

/// "20x10" or "20 10". Each side is at least 1.
Size parse_size(const std::string& text);

}  // namespace life
