#include "kata/coaching/next_task.hpp"

#include "kata/compiling/diagnostics.hpp"

namespace life::kata {

NextTask task_about(std::string request, const TestResult& test) {
    return {std::move(request), test.detail,
            test.outcome == Outcome::hung
                ? "Look for a loop that never ends, or for code that is too slow for this input."
            : test.outcome == Outcome::flooded ? "Look for a loop that never ends."
                                               : explain_test_message(test.detail)};
}

NextTask task_about_build(const std::string& request, const std::string& problem) {
    const std::size_t gap = problem.find("\n\n");
    return {request, problem.substr(0, gap), gap == std::string::npos ? "" : problem.substr(gap + 2)};
}

}  // namespace life::kata
