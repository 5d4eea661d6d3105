#pragma once

#include "judge/course/lesson.hpp"
#include "judge/execution/lesson_executor.hpp"
#include "judge/review/class_model.hpp"

namespace life::kata {

/// Parses the student's code. Throws Error, with the compiler's first error, if it does not compile.
DesignModel read_design(LessonExecutor& executor, const Lesson& lesson, const Sources& files);

}  // namespace life::kata
