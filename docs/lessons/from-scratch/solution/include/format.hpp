#pragma once

#include <cstdint>
#include <istream>
#include <ostream>

#include "board.hpp"

/// Everything that one input or output in the kata format contains.
struct Generation {
    std::int64_t number = 0;
    Board board{0, 0};
};

/// Throws std::invalid_argument if the text is bad.
Generation read_generation(std::istream& in);

void write_generation(std::ostream& out, const Generation& generation);
