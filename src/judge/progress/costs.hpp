#pragma once

#include "judge/course/lesson.hpp"

namespace life::kata {

/// Copies of a student's files, each by the number of stages that were done when it was made.
using StageCopies = std::map<std::size_t, Sources>;

/// How many functions each request of a lesson has changed, or "" if there is nothing to tell.
std::string costs_of(const Lesson& lesson, const StageCopies& copies);

}  // namespace life::kata
