#pragma once

#include "kata_files/workspace.hpp"

// The folders of other lessons that a workspace uses. The history has each by its path from the workspace,
// which holds when the two move together. Where each was last seen is noted too, for when the workspace moves
// alone.

namespace life::kata {

void add_course(const Workspace& workspace, const std::filesystem::path& folder);

struct CourseFolders {
    std::vector<std::filesystem::path> found;
    /// Where the others were looked for.
    std::vector<std::filesystem::path> tried;
};

CourseFolders find_courses(const Workspace& workspace);

/// If a course was not found, and the workspace holds work for lessons that are not among these, says what to
/// do.
std::string note_on_lost_lessons(const Workspace& workspace, const CourseFolders& courses,
                                 const std::vector<Lesson>& lessons);

}  // namespace life::kata
