#pragma once

#include <string>
#include <vector>

namespace life::kata {

enum class Outcome {
    passed,
    failed,
    threw,
    crashed,
    hung,
    exited,
    flooded,
    out_of_memory,
    leaked_mock,
    skipped,
    not_run
};

/// What the test does, such as "crashes".
std::string describe(Outcome outcome);

struct TestResult {
    std::string name;
    Outcome outcome = Outcome::not_run;
    /// The first failure, or what there is to say of a crash.
    std::string detail{};
    /// An expectation was not met, whatever happened afterwards.
    bool failed_an_expectation = false;

    bool passed() const { return outcome == Outcome::passed; }
};

struct TestRun {
    std::vector<TestResult> tests;
    /// The start of what it printed.
    std::string output{};

    std::size_t passed() const;
    /// There are tests, and they all pass.
    bool is_green() const { return !tests.empty() && passed() == tests.size(); }
    const TestResult* find(const std::string& name) const;
    const TestResult* first_not_passed() const;
};

}  // namespace life::kata
