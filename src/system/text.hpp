#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace life {

/// One line that cannot steer a terminal: a tab becomes a space, and any other control character '?'.
std::string printable(std::string_view text);

/// A view of the same bytes, without white space at either end.
std::string_view trimmed(std::string_view text);

std::string lowercase(std::string_view text);

/// Lines of at most `width` bytes, which must be at least 1, broken at spaces where there are any.
std::vector<std::string> wrapped_lines(std::string_view text, std::size_t width);

}  // namespace life
