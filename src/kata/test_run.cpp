#include "kata/test_run.hpp"

#include <algorithm>

namespace life::kata {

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
