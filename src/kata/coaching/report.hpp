#pragma once

#include "kata/coaching/look.hpp"
#include "kata/course/lesson.hpp"
#include "kata/judging/verdict.hpp"

// A verdict as text.

namespace life::kata {

/// The first line of a verdict. It needs only part 1.
std::string light_line(const Lesson& lesson, const Verdict& verdict, const Look& look);

/// The four parts, the points, and what to do next.
std::string verdict_body(const Lesson& lesson, const Verdict& verdict, const Look& look);

}  // namespace life::kata
