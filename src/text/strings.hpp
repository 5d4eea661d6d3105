#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace life {

/// A view of the same bytes, without white space at either end.
std::string_view trimmed(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// The parts that the separator ends or stands between. An empty text has none.
std::vector<std::string> split(std::string_view text, char separator);

inline std::vector<std::string> lines_of(std::string_view text) {
    return split(text, '\n');
}

inline bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

bool mentions_any(std::string_view text, const std::vector<std::string_view>& choices);

/// With every `old_text`, which must not be empty, replaced.
std::string replaced(std::string_view text, std::string_view old_text, std::string_view new_text);

std::string lowercase(std::string_view text);

/// Lines of at most `width` bytes, which must be at least 1, broken at spaces where there are any.
std::vector<std::string> wrapped_lines(std::string_view text, std::size_t width);

}  // namespace life
