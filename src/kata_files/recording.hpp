#pragma once

#include "kata_files/workspace.hpp"

// What the commands and the watch screen both do with a verdict.

namespace life::kata {

/// Returns what the workspace has to add to the verdict: a pass that stands, or what requests have cost.
std::string record_verdict(const Workspace& workspace, const Lesson& lesson, const Verdict& verdict);

/// The next hint for what the verdict asks.
std::string take_hint(const Workspace& workspace, const Lesson& lesson, const Verdict& verdict);

/// A page that replays each attempt at the lesson. Throws Error if it has never been checked.
std::string replay_of(const Workspace& workspace, const Lesson& lesson);

}  // namespace life::kata
