#pragma once

#include "judge/progress/attempts.hpp"

namespace life::kata {

/// The checks of these lessons in the order of their times, each with any remark.
std::string log_text(const std::vector<Lesson>& lessons, const History& history);

/// A table with a row for each.
std::string comparison_text(const std::vector<Attempt>& attempts);

/// The files that a check was of, if they were kept.
using FilesOf = std::function<std::optional<Sources>(const WorkFingerprint&)>;

/// A page with the table, and for each attempt a row of lights that each show their save's diff.
std::string replay_page(const Lesson& lesson, const std::vector<Attempt>& attempts, const FilesOf& files_of);

}  // namespace life::kata
