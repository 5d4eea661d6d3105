#pragma once

#include <filesystem>

#include "kata/judging/test_run.hpp"

namespace life::kata {

inline const std::string outside_any_test = "(outside any test)";

/// One process's worth of results.
struct Attempt {
    TestRun run;
    /// The test that had started and not ended.
    std::string running{};
    bool finished = false;
    /// What went wrong with the process, if anything did.
    TestResult ending{outside_any_test, Outcome::passed};
};

/// What the harness wrote, however far it got. It says nothing of the ending.
Attempt read_report(const std::filesystem::path& file);

/// Adds the test if it is not there.
TestResult& result_for(TestRun& run, const std::string& name);

}  // namespace life::kata
