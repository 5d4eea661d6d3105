#pragma once

#include "judge/course/lesson.hpp"
#include "judge/execution/lesson_executor.hpp"

// What goes into each program that is built for a lesson. All of a program is compiled against one tree, so
// its parts always agree on the layout of a class.

namespace life::kata {

/// The student's tests with the student's code.
BuildRequest own_tests_of(const Lesson& lesson, const Sources& files);

/// The lesson's tests with the code among these files.
BuildRequest acceptance_tests_on(const Lesson& lesson, const Sources& files);

/// Any tests of ours, as that unit, on the code in these files.
BuildRequest tests_on_code(const Lesson& lesson, Sources files, const std::string& unit,
                           const std::string& tests);

/// The student's judged tests with the lesson's headers and solution. None of the student's code is in it.
BuildRequest tests_on_solution(const Lesson& lesson, const Sources& files);

/// The same program with other code, such as a bug or a variant, in one of its units.
BuildRequest with_code(const std::string& unit, const std::string& code, BuildRequest request);

/// The code, laid over the library, under a main() that is given as text.
BuildRequest program_around(const Sources& library, const Sources& code, const std::string& main);

/// An open lesson's program, with the lesson's stand-ins.
BuildRequest program_for_cases(const Lesson& lesson, const Sources& files);

/// The code of an open lesson that is not in a boundary file, and that some unit takes in.
Sources testable_code_in(const Sources& files);

/// What `run` starts. Throws Error if the lesson has no program, or if its files cannot be compiled.
BuildRequest program_of(const Lesson& lesson, const Sources& files);

/// The lesson must have an oracle.
BuildRequest oracle_program(const Lesson& lesson);

/// Code that has its own main(), as in an open lesson.
BuildRequest whole_program(const Sources& files, BuildMode mode);

}  // namespace life::kata
