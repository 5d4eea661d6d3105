#pragma once

#include <istream>
#include <ostream>

/// The whole program: reads one generation and writes the next. Returns the exit status.
int run(std::istream& in, std::ostream& out, std::ostream& errors);
