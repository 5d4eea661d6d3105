#pragma once

#include <string>

#include <fmt/format.h>

namespace life {

std::string formatted_from(fmt::string_view pattern, fmt::format_args values);

/// The same as fmt::format, which would compile all of fmt again in each wing, and so delay the first game.
template <typename... Values>
std::string formatted(fmt::format_string<Values...> pattern, Values&&... values) {
    return formatted_from(pattern, fmt::make_format_args(values...));
}

}  // namespace life
