#pragma once

#include "judge/execution/crash.hpp"

namespace life::kata {

/// What the sanitizers or the standard library printed as a program died. Its description is empty if they
/// printed nothing. The stack has only lines of these sources.
Crash read_crash_report(const std::string& output, const Sources& sources);

}  // namespace life::kata
