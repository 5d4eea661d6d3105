#pragma once

#include "classroom/assignment.hpp"
#include "classroom/mark.hpp"

// Everything that the classroom reads or writes as JSON.

namespace life::classroom {

std::string mark_to_json(const Mark& mark);
/// Nothing if the text is damaged or of another version. The work is then simply marked again.
std::optional<Mark> mark_from_json(const std::string& text);

/// Gradescope's results.json, with a test for each part of each lesson.
std::string gradescope_results(const Grade& grade, const Assignment& assignment, double seconds);

}  // namespace life::classroom
