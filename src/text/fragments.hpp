#pragma once

#include <string_view>

namespace life {

/// In a file of HTML fragments, each runs from a comment with its name to the next empty line. Braces in it
/// hold fmt's named arguments. Throws std::logic_error if there is none of that name.
std::string_view fragment_in(std::string_view file, std::string_view name);

}  // namespace life
