#pragma once

#include <istream>
#include <ostream>

/// Reads the entries, and writes their results and the winner.
void run_contest(std::istream& input, std::ostream& output);
