#pragma once

#include "kata/judging/test_limits.hpp"

namespace life::kata {

struct TestProgram {
    std::filesystem::path file;
    /// The shared library to run it on, if it takes one.
    std::filesystem::path library{};
    std::vector<std::string> tests_to_leave_out{};
    bool stops_at_first_failure = false;
    /// As in a Command.
    std::vector<std::string> environment{};
    std::vector<std::filesystem::path> outputs{};
};

/// Runs GoogleTest programs that were built with the harness, and gives a result for every test.
class TestRunner {
public:
    explicit TestRunner(Processes& processes, TestLimits limits = {})
        : processes_(processes), limits_(limits) {}

    /// If the program ends badly, the other tests are run again, one to a process. After the second
    /// that hangs the rest are not run. Trouble outside any test is given as a test of its own.
    TestRun run(const TestProgram& program);

    Processes& processes() { return processes_; }
    const TestLimits& limits() const { return limits_; }

    /// What a program that was built with the sanitizers prints when it runs this test.
    std::string run_sanitized(const std::filesystem::path& program, const std::string& test);

private:
    Processes& processes_;
    TestLimits limits_;
};

}  // namespace life::kata
