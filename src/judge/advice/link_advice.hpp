#pragma once

#include "judge/advice/explanation.hpp"
#include "judge/sources/sources.hpp"

namespace life::kata {

/// Empty unless a linker has said that something is defined twice, or never.
Explanation explain_link_failure(const std::string& output, const Sources& sources);

/// Where a function of that name has a body.
std::vector<SourceLine> definitions_of(const std::string& function, const Sources& sources);

}  // namespace life::kata
