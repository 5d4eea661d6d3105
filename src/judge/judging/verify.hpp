#pragma once

#include "judge/judging/judge.hpp"

namespace life::kata {

/// What is wrong with a lesson, for its author. Nothing means that it is sound.
std::vector<std::string> verify_lesson(const Lesson& lesson, Judge& judge, LessonExecutor& executor);

/// Why these tests, from the lesson's file of that name, do not pass on its solution, or "".
std::string problem_on_solution(Lesson lesson, LessonExecutor& executor, const std::string& name,
                                const std::string& tests);

}  // namespace life::kata
