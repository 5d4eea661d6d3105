#pragma once

#include "judge/advice/next_task.hpp"
#include "judge/judging/verdict.hpp"
#include "judge/reporting/text_style.hpp"

// A verdict as text.

namespace life::kata {

/// The start of a verdict's first line, which needs only the student's own tests.
std::string headline_start(const Lesson& lesson, const Verdict& verdict, const TextStyle& style);

/// The rest of that line, which says whether the lesson is passed.
std::string headline_end(const Verdict& verdict);

/// The four parts, the points, and what to do next.
std::string verdict_body(const Lesson& lesson, const Verdict& verdict, const TextStyle& style);

std::string task_text(const NextTask& task, const TextStyle& style);

}  // namespace life::kata
