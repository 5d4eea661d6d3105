#include "kata/judging/test_report.hpp"

#include <algorithm>
#include <fstream>

#include "kata/judging/test_limits.hpp"

namespace life::kata {
namespace {

void note_failure(TestResult& test, bool is_exception, const std::string& text) {
    test.failed_an_expectation = test.failed_an_expectation || !is_exception;
    // An exception destroys the mocks on its way out. Their complaints come first, but it is the cause.
    if (test.detail.empty() || is_exception) {
        const bool is_memory = text.find("bad_alloc") != std::string::npos;
        test.outcome = !is_exception ? Outcome::failed : is_memory ? Outcome::out_of_memory : Outcome::threw;
        test.detail = text;
        std::ranges::replace(test.detail, '\x1F', '\n');
    }
}

}  // namespace

TestResult& result_for(TestRun& run, const std::string& name) {
    const auto found = std::ranges::find(run.tests, name, &TestResult::name);
    return found != run.tests.end() ? *found : run.tests.emplace_back(TestResult{name});
}

Attempt read_report(const std::filesystem::path& file) {
    Attempt attempt;
    // The tests may have put a pipe or a link in its place.
    if (!is_regular_file(symlink_status(file)) || file_size(file) > 4 * output_mib << 20) {
        return attempt;
    }
    std::ifstream report(file);
    for (std::string event, text; report >> event && report.ignore() && std::getline(report, text);) {
        if (event == "test" || event == "disabled") {
            attempt.run.tests.push_back({text, event == "test" ? Outcome::not_run : Outcome::skipped});
        } else if (event == "start") {
            attempt.running = text;
        } else if (event == "failure" || event == "threw") {
            note_failure(
                result_for(attempt.run, attempt.running.empty() ? outside_any_test : attempt.running),
                event == "threw", text);
        } else if (event == "end") {
            if (TestResult& test = result_for(attempt.run, attempt.running); test.detail.empty()) {
                test.outcome = text == "passed" ? Outcome::passed : Outcome::skipped;
            }
            attempt.running.clear();
        }
        attempt.finished = event == "finish" || attempt.finished;
    }
    return attempt;
}

}  // namespace life::kata
