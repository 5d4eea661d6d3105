#pragma once

#include <istream>
#include <ostream>

/// Reads a board, runs it and prints it. Returns the program's exit status.
int run_life(std::istream& in, std::ostream& out);
