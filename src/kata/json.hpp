#pragma once

#include "kata/lesson.hpp"
#include "kata/records.hpp"
#include "kata/rounds.hpp"
#include "kata/verdict.hpp"

// Everything that the runner reads or writes as JSON.

namespace life::kata {

std::string state_to_json(const WorkspaceState& state);
/// Throws Error if the text is damaged, or is from a later release.
WorkspaceState state_from_json(const std::string& text, const std::string& file);

/// One line.
std::string entry_to_json(const LogEntry& entry);
/// Passes over a line that a kill has cut short.
std::vector<LogEntry> log_from_json(const std::string& lines);

std::string round_to_json(const Round& round);
/// Nothing if the text is damaged. The next round then begins, and this one's files stay as they are.
std::optional<Round> round_from_json(const std::string& text, int number);

std::string verdict_to_json(const Lesson& lesson, const Verdict& verdict);

struct ListedLesson {
    const Lesson& lesson;
    bool passed;
    bool is_begun;
    bool has_helper_tests;
};
std::string list_to_json(const std::vector<ListedLesson>& lessons);

}  // namespace life::kata
