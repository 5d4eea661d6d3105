#pragma once

#include "kata/course/lesson.hpp"

// What can be told of a student's files by reading them. Each function gives a message, or "".

namespace life::kata {

std::string missing_file_message(const Lesson& lesson, const Sources& student);

/// An include that reaches out of the lesson's folder, in any of the student's files.
std::string stray_include_message(const Lesson& lesson, const Sources& student);

/// Why the judged test cannot be tried on other code than the student's.
std::string obstacle_message(const Lesson& lesson, const Sources& student);

}  // namespace life::kata
