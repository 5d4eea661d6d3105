#pragma once

#include "judge/judging/verdict.hpp"

namespace life::kata {

/// A note for an editor to show on one line of the student's files.
struct LineMark {
    SourceLine place;
    /// "error", "warning", "failure", "unreached" or "mutant".
    std::string kind;
    std::string text;
};

std::vector<LineMark> marks_on(const Lesson& lesson, const Verdict& verdict);

}  // namespace life::kata
