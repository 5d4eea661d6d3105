#pragma once

#include "judge/progress/history.hpp"

// Version 1 of a workspace kept passes, hints and courses in one document, its state, which git could not
// merge. Since version 2 they are events of the history, and the state holds only the version.

namespace life::kata {

std::string current_state();

struct Migration {
    /// To be added to the history.
    std::vector<HistoryEvent> events;
    /// False if some of the state could not be read.
    bool is_whole = true;
};

/// Reads both sides of a state that has git's conflict markers. Throws Error if a later release wrote it.
Migration migrate_state(const std::string& state, const History& history,
                        const std::function<Sources(const std::string& lesson)>& files_of);

bool has_conflict_markers(const std::string& text);
std::string without_conflict_markers(const std::string& text);

}  // namespace life::kata
