#pragma once

#include "judge/sources/sources.hpp"
#include "system/processes.hpp"

// Tells a build that failed because of the code from one that would have failed whatever the code was.

namespace life::kata {

/// Throws Error, with the cause, unless it is the sources that made the compiler or the linker fail.
void throw_if_machine_is_at_fault(const ProcessResult& failure, const Sources& sources);

/// For a failure to compile GoogleTest's own headers, or our harness.
[[noreturn]] void throw_for_framework_failure(const std::string& messages);

}  // namespace life::kata
