#pragma once

#include <optional>

#include "kata_files/folders.hpp"

namespace life::kata {

/// A stack of copies of a lesson's files, each in a folder such as 000003-display.
/// A kill leaves a copy whole or not there at all. The caller holds the workspace's lock.
class Snapshots {
public:
    struct Snapshot {
        std::string id;
        std::filesystem::path folder;
    };

    explicit Snapshots(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Returns the copy's folder.
    std::filesystem::path push(const std::string& id, const Sources& files) const;
    std::optional<Snapshot> last() const;

private:
    std::filesystem::path folder_;
};

}  // namespace life::kata
