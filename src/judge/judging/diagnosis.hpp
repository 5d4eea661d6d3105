#pragma once

#include "judge/execution/test_run.hpp"

namespace life::kata {

/// A leaked mock counts, since one that is used after its destruction looks the same.
bool needs_diagnosis(const TestResult* test);

/// Builds the program again in a way that finds a crash's line and cause, runs it, and notes what is found in
/// the test's result. Only lines of the files in `readable` are kept.
void diagnose(LessonExecutor& executor, BuildRequest build, RunRequest run, const Sources& readable,
              TestResult& test);

}  // namespace life::kata
