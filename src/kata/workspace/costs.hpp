#pragma once

#include "kata/workspace/workspace.hpp"
#include "system/processes.hpp"

namespace life::kata {

/// In a lesson of several requests, keeps a copy of the files as each is first done on green. Returns what
/// each has cost in files and lines, or "" if there is nothing to tell.
std::string note_costs(const Workspace& workspace, const Lesson& lesson, const Sources& files,
                       const Verdict& verdict, Processes& processes);

}  // namespace life::kata
