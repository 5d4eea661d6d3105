#pragma once

#include <filesystem>

#include "classroom/assignment.hpp"

namespace life::classroom {

/// The files of a Gradescope autograder: its two scripts, the lessons, and the sources of this program,
/// which are taken from `project`, a checkout or an installation's copy of one.
kata::Sources gradescope_bundle(const Assignment& assignment, const std::filesystem::path& project);

}  // namespace life::classroom
