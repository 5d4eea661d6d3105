#pragma once

#include "kata/judging/verdict.hpp"

namespace life::kata {

// Text for a terminal. Whatever came from a student's code or tests is made safe for it.

struct Look {
    bool has_colour = false;
    std::size_t width = 100;
};

/// "GREEN", in that colour.
std::string lamp(Light light, const Look& look);

/// Just its first letter.
std::string small_lamp(Light light, const Look& look);

/// The start of what a tool said, indented.
std::string quoted_lines(const std::string& evidence);

/// Wraps each line of prose. An indented line is code, and is kept as it is.
std::string paragraphs(const std::string& prose, const Look& look);

}  // namespace life::kata
