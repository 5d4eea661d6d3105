#pragma once

#include "judge/sources/sources.hpp"

namespace life::kata {

enum class CrashCause {
    unknown,
    null_pointer,
    destroyed_local,
    freed_memory,
    bad_delete,
    out_of_bounds,
    empty_optional,
    stack_overflow,
    division_by_zero,
    missing_return,
    pure_virtual_call,
    terminated,
    failed_assertion,
    aborted
};

struct Crash {
    /// In the machine's words, such as "Segmentation fault".
    std::string description{};
    CrashCause cause = CrashCause::unknown;
    /// The lines of the sources that were running, from the one that crashed out to the test.
    std::vector<SourceLine> stack{};
};

}  // namespace life::kata
