#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

// What a workspace remembers.

namespace life::kata {

struct LessonRecord {
    bool passed = false;
    /// How many hints have been shown, by the task that they were for.
    std::map<std::string, std::size_t> hints{};
};

/// By lesson. A lesson has a record from the moment that its files are put in the workspace.
using Records = std::map<std::string, LessonRecord>;

struct WorkspaceState {
    Records lessons{};
    /// Folders of other lessons, as paths from the workspace.
    std::vector<std::string> courses{};
};

/// One check of files that differed from the last.
struct LogEntry {
    std::string time;
    std::string lesson;
    std::string light;
    /// Fingerprints.
    std::string tests{};
    std::string code{};
    std::size_t test_count = 0;
    bool passed = false;
};

/// The history as text, with remarks on how test-first it was.
std::string describe_log(const std::vector<LogEntry>& log);

}  // namespace life::kata
