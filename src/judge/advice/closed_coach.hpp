#pragma once

#include "judge/advice/next_task.hpp"
#include "judge/judging/verdict.hpp"

namespace life::kata {

/// For a lesson with a fixed interface, whose tests build.
NextTask next_closed_task(const Lesson& lesson, const Verdict& verdict);

}  // namespace life::kata
