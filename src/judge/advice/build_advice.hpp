#pragma once

#include "judge/advice/explanation.hpp"
#include "judge/sources/sources.hpp"

// Turns what a compiler or a linker says of some sources into what a student needs to read.

namespace life::kata {

/// The first error, with advice if it is a common one.
Explanation explain_build_failure(const std::string& output, const Sources& sources);

/// The same for the first warning, if there is one.
Explanation explain_warning(const std::string& output);

/// The first function that can end without returning its value, if there is one.
Explanation explain_missing_return(const std::string& output, const Sources& sources);

}  // namespace life::kata
