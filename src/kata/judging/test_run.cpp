#include "kata/judging/test_run.hpp"

#include <algorithm>

#include "kata/judging/test_limits.hpp"
#include "text/formatted.hpp"

namespace life::kata {

std::string describe(Outcome outcome) {
    switch (outcome) {
        case Outcome::passed:
            return "passes";
        case Outcome::failed:
            return "fails";
        case Outcome::threw:
            return "ends in an exception that nothing catches";
        case Outcome::crashed:
            return "crashes";
        case Outcome::hung:
            return "hangs or loops";
        case Outcome::exited:
            return "exits the program early";
        case Outcome::flooded:
            return formatted("floods its output (the limit is {} MiB)", output_mib);
        case Outcome::out_of_memory:
            return "runs out of memory";
        case Outcome::leaked_mock:
            return "leaks a mock (one that is never destroyed is never checked)";
        case Outcome::skipped:
            return "is skipped or disabled";
        default:
            return "was not run";
    }
}

std::size_t TestRun::passed() const {
    return static_cast<std::size_t>(std::ranges::count_if(tests, &TestResult::passed));
}

const TestResult* TestRun::find(const std::string& name) const {
    const auto found = std::ranges::find(tests, name, &TestResult::name);
    return found == tests.end() ? nullptr : &*found;
}

const TestResult* TestRun::first_not_passed() const {
    const auto found = std::ranges::find_if_not(tests, &TestResult::passed);
    return found == tests.end() ? nullptr : &*found;
}

}  // namespace life::kata
