#pragma once

#include "kata_native/workspace/workspace.hpp"

// What the commands and the watch screen both do with a verdict.

namespace life::kata {

/// Returns what the workspace has to add to the verdict: a pass that stands, or what requests have cost.
std::string record_verdict(const Workspace& workspace, const Lesson& lesson, const Verdict& verdict);

/// The next hint for what the verdict asks.
std::string take_hint(const Workspace& workspace, const Lesson& lesson, const Verdict& verdict);

}  // namespace life::kata
