#pragma once

#include "kata/workspace/records.hpp"

namespace life::kata {

// The records as they are stored.

std::string state_to_json(const WorkspaceState& state);
/// Throws Error if the text is damaged, or is from a later release.
WorkspaceState state_from_json(const std::string& text, const std::string& file);

/// One line.
std::string entry_to_json(const LogEntry& entry);
/// Passes over a line that a kill has cut short.
std::vector<LogEntry> log_from_json(const std::string& lines);

}  // namespace life::kata
