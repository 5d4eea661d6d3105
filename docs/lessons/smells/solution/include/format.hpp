#pragma once

#include <istream>
#include <optional>
#include <ostream>

#include "colony.hpp"
#include "position.hpp"

/// Empty unless the next two words are numbers from -99 to 99.
std::optional<Position> read_position(std::istream& words);

void write_colony(std::ostream& out, const Colony& colony);
