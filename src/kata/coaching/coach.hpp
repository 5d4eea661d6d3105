#pragma once

#include "kata/coaching/next_task.hpp"
#include "kata/course/lesson.hpp"
#include "kata/judging/verdict.hpp"

namespace life::kata {

/// In test-first order: make it build, mend a test that rejects correct code, make red green, write the
/// next test, and only then look at acceptance.
NextTask next_task(const Lesson& lesson, const Verdict& verdict);

}  // namespace life::kata
