#pragma once

#include "judge/course/lesson.hpp"

// A lesson's folder, made for someone else: by path, the text of every file.

namespace life::classroom {

/// The whole lesson, with its own copy of each file that it takes from the library.
kata::Sources editable_copy_of(const kata::Lesson& lesson);

/// The text, the starter, the program and the sample tests. It has no solution, step, bug or variant.
kata::Sources handout_of(const kata::Lesson& lesson);

/// A test file with every test but the first plain one taken out. Throws Error if there is no such test.
std::string first_test_of(const std::string& tests);

}  // namespace life::classroom
