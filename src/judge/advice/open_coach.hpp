#pragma once

#include "judge/advice/next_task.hpp"
#include "judge/judging/verdict.hpp"

namespace life::kata {

/// For an open lesson whose tests build: make red green, meet the next case, add a missing seam, and reach
/// more lines.
NextTask next_open_task(const Lesson& lesson, const Verdict& verdict, const Design& design);

}  // namespace life::kata
