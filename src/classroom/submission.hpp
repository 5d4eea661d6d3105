#pragma once

#include <filesystem>

#include "judge/sources/sources.hpp"

namespace life::classroom {

constexpr std::uintmax_t most_source_mib = 16;

struct Submission {
    std::string student;
    std::filesystem::path path;
};

/// One for each thing in the folder that is not hidden, in order of name, and with no two names alike.
/// `passed_over` is where the results go, which may be in that folder.
std::vector<Submission> submissions_in(const std::filesystem::path& folder,
                                       const std::filesystem::path& passed_over);

/// The C++ files of a folder or an archive, and of any archive in the folder, with plain line ends.
/// What editors and builds leave behind is left out. Throws Error if it is refused or cannot be read.
kata::Sources read_submission(const std::filesystem::path& path);

}  // namespace life::classroom
