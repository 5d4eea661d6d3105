#pragma once

#include "kata/coaching/look.hpp"
#include "kata/workspace/workspace.hpp"

// What the commands and the watch screen both do with a workspace.

namespace life::kata {

/// The local time, as the log shows it.
std::string time_of_day();

/// The next hint for what the verdict asks, and the last again once they run out.
std::string next_hint(const Workspace& workspace, const Lesson& lesson, const Verdict& verdict,
                      const Look& look);

/// The lesson that was last checked, unless it is passed, or else the first after it that is not. A hand-out
/// stays current, since more is judged on submission.
std::size_t current_lesson(const Workspace& workspace, const std::vector<Lesson>& lessons);

/// Whether the student's files differ from the starter.
bool has_begun(const Workspace& workspace, const Lesson& lesson);

}  // namespace life::kata
