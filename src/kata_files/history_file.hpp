#pragma once

#include <filesystem>

#include "judge/progress/history.hpp"

namespace life::kata {

/// A history in a workspace's .kata folder. The caller holds the workspace's lock for any change.
class HistoryFile {
public:
    explicit HistoryFile(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// As the file is now. The reference is good until the next call.
    const History& read() const;
    void append(const std::vector<HistoryEvent>& events) const;

    /// Migrates an earlier format, and repairs what a merge has left. Returns what the student should be told
    /// of that, or "". Throws Error if a later release wrote it.
    std::string upgrade(const std::function<Sources(const std::string& lesson)>& files_of) const;

private:
    std::string text_of(const std::string& name) const;

    std::filesystem::path folder_;
    /// A long log is slow to parse, so only what has been added to this text is parsed.
    mutable std::string parsed_text_;
    mutable History parsed_;
};

}  // namespace life::kata
