#pragma once

#include "judge/course/lesson.hpp"

namespace life::classroom {

struct AssignedLesson {
    kata::Lesson lesson;
    /// What it is worth.
    double points;
};

using Assignment = std::vector<AssignedLesson>;

/// Each choice is ID, which is worth what its manifest says, or ID=POINTS. Throws Error for a bad one.
Assignment assignment_of(const std::vector<std::string>& choices, const std::vector<kata::Lesson>& lessons);

}  // namespace life::classroom
