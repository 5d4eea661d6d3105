#pragma once

#include "kata/course/lesson.hpp"
#include "kata/judging/test_limits.hpp"

namespace life::kata {

/// Gives any program the case's input, under the limits on a test.
TestResult run_case(Processes& processes, const TestLimits& limits, const std::filesystem::path& program,
                    const Case& example);

}  // namespace life::kata
