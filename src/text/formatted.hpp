#pragma once

#include <string>

#include <fmt/format.h>

namespace life {

std::string formatted_from(fmt::string_view pattern, fmt::format_args values);

/// The same as fmt::format, which would compile all of fmt again in each module, and so delay the first game.
template <typename... Values>
std::string formatted(fmt::format_string<Values...> pattern, Values&&... values) {
#if FMT_VERSION >= 100000  // Older ones have no get(), and newer ones deprecate doing without it.
    return formatted_from(pattern.get(), fmt::make_format_args(values...));
#else
    return formatted_from(pattern, fmt::make_format_args(values...));
#endif
}

}  // namespace life
