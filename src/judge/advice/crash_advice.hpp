#pragma once

#include "judge/advice/explanation.hpp"
#include "judge/execution/test_run.hpp"

namespace life::kata {

/// The lines that led to the test's crash, and its cause.
Explanation explain_crash(const TestResult& test, const Sources& sources);

}  // namespace life::kata
