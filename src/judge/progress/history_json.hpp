#pragma once

#include "judge/progress/history.hpp"

// A history as it is stored: one line of JSON for each event.

namespace life::kata {

constexpr int workspace_version = 2;

std::string event_to_json(const HistoryEvent& event);

/// Passes over whatever is not an event, such as a line that a kill has cut short, or git's conflict markers.
void add_events_from_json(const std::string& lines, History& history);

}  // namespace life::kata
