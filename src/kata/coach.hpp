#pragma once

#include "kata/lesson.hpp"
#include "kata/verdict.hpp"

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

/// In test-first order: make it build, mend a test that rejects correct code, make red green, write the
/// next test, and only then look at acceptance.
NextTask next_task(const Lesson& lesson, const Verdict& verdict);

/// "crashed", or "ran for more than 3 s...".
std::string describe(Outcome outcome);

}  // namespace life::kata
