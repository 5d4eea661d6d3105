#pragma once

#include "judge/course/lesson.hpp"
#include "judge/execution/lesson_executor.hpp"

namespace life::kata {

/// The name of the one acceptance test that all the oracle's cases for a stage make up.
inline const std::string generated_cases = "GeneratedInputs";

/// Those that an open lesson's oracle writes for a stage, which is counted from 0. None if it has no oracle.
/// Throws Error if the oracle does not work.
std::vector<Case> generated_cases_of(const Lesson& lesson, std::size_t stage, LessonExecutor& executor);

}  // namespace life::kata
