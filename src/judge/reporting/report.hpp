#pragma once

#include "judge/advice/next_task.hpp"
#include "judge/judging/verdict.hpp"
#include "judge/reporting/text_style.hpp"

// A verdict as text.

namespace life::kata {

struct ShownPart {
    std::string name;
    /// Such as "2 of 3 pass on your code".
    std::string summary;
    /// 'x' if it is met, ' ' if it is not, and '-' if it is only advice.
    char mark = ' ';
};

std::vector<ShownPart> shown_parts(const Verdict& verdict);

/// Nothing where the verdict has no score.
std::optional<double> shown_points(const Verdict& verdict);

/// The start of a verdict's first line, which needs only the student's own tests.
std::string headline_start(const Lesson& lesson, const Verdict& verdict, const TextStyle& style);

/// The rest of that line, which says whether the lesson is passed.
std::string headline_end(const Verdict& verdict);

/// The parts, the points, and what to do next.
std::string verdict_body(const Lesson& lesson, const Verdict& verdict, const TextStyle& style);

std::string task_text(const NextTask& task, const TextStyle& style);

}  // namespace life::kata
