#pragma once

#include "judge/course/lesson.hpp"
#include "judge/execution/lesson_executor.hpp"

namespace life::kata {

/// A mutant of a lesson's solution that its acceptance tests, or its written cases, let through.
struct Weakness {
    std::string mutant;
    /// The solution's own tests or the oracle reject it, so it is surely a bug. Any other may be harmless.
    bool is_a_bug = false;
};

/// For a lesson whose solution passes. Nothing if its mutants cannot be built, or it no longer passes with
/// them.
std::optional<std::vector<Weakness>> weaknesses_of_acceptance(const Lesson& lesson, LessonExecutor& executor);

}  // namespace life::kata
