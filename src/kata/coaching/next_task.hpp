#pragma once

#include "kata/judging/test_run.hpp"

namespace life::kata {

/// The one thing that the student should do next.
struct NextTask {
    /// Prose, to be wrapped.
    std::string request;
    /// What a tool said, to be shown as it is.
    std::string evidence{};
    /// Prose on the evidence.
    std::string remark{};
    /// Names this task, so that its hints can be counted off.
    std::string key{};
    std::vector<std::string> hints{};
};

/// The request, with the test's failure as its evidence.
NextTask task_about(std::string request, const TestResult& test);

/// The request, with an explained build failure as its evidence.
NextTask task_about_build(const std::string& request, const std::string& problem);

}  // namespace life::kata
