#pragma once

#include "kata_files/workspace.hpp"

namespace life::kata {

/// The student's own versions of the library's files, with their helpers, from each lesson that they have
/// begun.
struct OwnLibrary {
    Sources files;
    std::vector<std::string> lessons;
};
OwnLibrary own_library(const Workspace& workspace, const std::vector<Lesson>& lessons);

}  // namespace life::kata
