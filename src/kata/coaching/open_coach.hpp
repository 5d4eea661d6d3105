#pragma once

#include "kata/coaching/next_task.hpp"
#include "kata/judging/verdict.hpp"

namespace life::kata {

/// For an open lesson whose tests build: make red green, meet the next case, mend a seam, and reach more
/// lines.
NextTask next_open_task(const Lesson& lesson, const Verdict& verdict, const Design& design);

}  // namespace life::kata
