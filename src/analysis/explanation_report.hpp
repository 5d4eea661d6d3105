#pragma once

#include "analysis/explanation.hpp"

// No text from the pattern's file is in an explanation, so there is nothing here to escape.

namespace life {

/// One step. The current cell is in [square brackets], and its neighbours are in (parentheses).
std::vector<std::string> step_as_lines(const Explanation& explanation, std::size_t index, std::size_t width);

/// A page that needs no other file.
std::string explanation_as_html(const Explanation& explanation);

}  // namespace life
