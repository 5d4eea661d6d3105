#pragma once

#include "life/formats.hpp"

// The two halves of "B3/S23:T20,10". Both readers throw ParseError.

namespace life::formats {

/// Reads the part before any colon.
BirthSurvivalRule read_rule(std::string_view text);

/// Reads the part after the colon, if there is one.
std::optional<Shape> read_suffix(std::string_view text);

bool is_life_history(std::string_view text);

/// ":T20,10", or "" for a board that no suffix describes.
std::string suffix_of(const Shape& shape);

/// Where a finite board's top-left is in the coordinates of a file with a suffix.
Position corner_in_file(Size board);

}  // namespace life::formats
