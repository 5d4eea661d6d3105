#pragma once

#include "classroom/assignment.hpp"
#include "classroom/mark.hpp"

namespace life::classroom {

/// Gradescope's results.json, with a test for each part of each lesson.
std::string gradescope_results(const Grade& grade, const Assignment& assignment, double seconds);

}  // namespace life::classroom
