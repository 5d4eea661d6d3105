#pragma once

#include <filesystem>

#include "judge/progress/history.hpp"

namespace life::kata {

/// The files of every check, for the replay. Tests and code are each kept once, by their fingerprints.
class Saves {
public:
    explicit Saves(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void keep(const Sources& files) const;
    /// Nothing if they are not there, or are damaged.
    std::optional<Sources> find(const WorkFingerprint& work) const;

private:
    std::filesystem::path folder_;
};

}  // namespace life::kata
