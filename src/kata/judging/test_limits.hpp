#pragma once

#include "kata/judging/test_run.hpp"
#include "system/processes.hpp"

namespace life::kata {

// The limits on each test.
constexpr int cpu_seconds = 3;
constexpr std::size_t output_mib = 4;

struct TestLimits {
    int wall_seconds = 15;
    std::size_t memory_mib = 1024;
};

/// The result of a test whose process did not exit of its own accord.
TestResult forced_ending(const std::string& name, const ProcessResult& process);

/// If the test met a limit, says in its detail what that is.
void note_limit(TestResult& test, const TestLimits& limits);

}  // namespace life::kata
