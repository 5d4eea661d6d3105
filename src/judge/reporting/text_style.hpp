#pragma once

#include "judge/judging/verdict.hpp"

namespace life::kata {

// Text for a terminal. Whatever came from a student's code or tests is made safe for it.

struct TextStyle {
    bool has_colour = false;
    std::size_t width = 100;
};

/// "GREEN", in that colour.
std::string light_badge(Light light, const TextStyle& style);

/// Just its first letter.
std::string light_letter(Light light, const TextStyle& style);

/// The start of what a tool said, indented.
std::string quoted_lines(const std::string& evidence, std::size_t most_lines = 20);

/// Wraps each line of prose. An indented line is code, and is kept as it is.
std::string wrapped_prose(const std::string& prose, const TextStyle& style);

}  // namespace life::kata
