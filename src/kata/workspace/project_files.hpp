#pragma once

#include "kata/compiling/system_compiler.hpp"
#include "kata/course/course.hpp"

// What makes a workspace an ordinary project, for git and for an IDE.

namespace life::kata {

/// Writes CMakeLists.txt and the like where they are missing, and notes where the library is now.
void write_project_files(const std::filesystem::path& root, const Course& course, const Toolchain& toolchain);

/// Does nothing if git is not installed, or if a repository already tracks the folder.
void make_git_repository(const std::filesystem::path& root, Processes& processes);

/// Adds a GitHub Actions workflow, unless it is there. Returns its path in the workspace.
std::string write_github_workflow(const std::filesystem::path& root);

}  // namespace life::kata
