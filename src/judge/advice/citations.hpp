#pragma once

#include "judge/course/lesson.hpp"
#include "judge/execution/test_run.hpp"

// A student cannot open the lesson's tests or the library's code, so a message must not send them there.

namespace life::kata {

/// The message, with each place in a file that is not among the student's put in words that they can follow.
std::string with_readable_places(const std::string& message, const Lesson& lesson, const Sources& files);

/// The code of one of the lesson's tests, and of any helper in which it failed, with '>' at the failing line.
std::string listing_of(const TestResult& acceptance_test, const Lesson& lesson);

}  // namespace life::kata
