#pragma once

#include "judge/course/lesson.hpp"

namespace life::kata {

std::string lesson_list(const std::vector<Lesson>& lessons, const std::set<std::string>& passed);
/// Just the IDs, three to a line, to fit on one screen.
std::string short_lesson_list(const std::vector<Lesson>& lessons, const std::set<std::string>& passed);

}  // namespace life::kata
