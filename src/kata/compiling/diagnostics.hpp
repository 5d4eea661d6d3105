#pragma once

#include "kata/compiling/includes.hpp"

// Turns what the tools say into what a student needs to read.

namespace life::kata {

/// The first error in a compiler's or linker's output, and a plain line on it if it is a common one.
std::string explain_build_failure(const std::string& output);

/// The same for the first warning, or "" if there is none.
std::string explain_warning(const std::string& output);

/// A plain line on what GoogleMock or the standard library says in this text, or "".
std::string explain_test_message(const std::string& text);

/// What the sanitizers found, and the first line of these files that was on the way to it, or "".
std::string explain_crash(const std::string& output, const Sources& student);

}  // namespace life::kata
