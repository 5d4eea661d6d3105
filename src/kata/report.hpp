#pragma once

#include "kata/lesson.hpp"
#include "kata/verdict.hpp"

// Verdicts as text. Whatever came from a student's code or tests is made safe for a terminal.

namespace life::kata {

struct Look {
    bool has_colour = false;
    std::size_t width = 100;
};

/// "GREEN", in that colour.
std::string lamp(Light light, const Look& look);

/// Just its first letter.
std::string small_lamp(Light light, const Look& look);

/// The first line of a verdict. It needs only part 1.
std::string light_line(const Lesson& lesson, const Verdict& verdict, const Look& look);

/// The four parts, the points, and what to do next.
std::string verdict_body(const Lesson& lesson, const Verdict& verdict, const Look& look);

/// Which test catches which bug, and rejects which variant.
std::string matrix_of(const Lesson& lesson, const Verdict& verdict);

/// The start of what a tool said, indented.
std::string quoted_lines(const std::string& evidence);

/// Wraps each line of prose. An indented line is code, and is kept as it is.
std::string paragraphs(const std::string& prose, const Look& look);

std::string lesson_list(const std::vector<Lesson>& lessons, const std::set<std::string>& passed);
/// Just the IDs, three to a line, to fit on one screen.
std::string short_lesson_list(const std::vector<Lesson>& lessons, const std::set<std::string>& passed);

}  // namespace life::kata
