#pragma once

#include "kata_cli/options.hpp"
#include "kata_files/workspace.hpp"

namespace life::kata {

struct Location {
    Workspace workspace;
    /// Of a lesson in it, or "".
    std::string id;
};

/// What the command line means. Its ID may also be the path of a lesson's folder, of a retreat's round, or of
/// a kata from elsewhere, which then becomes a workspace of one kata.
Location locate(const Options& options);

bool is_a_round(const std::filesystem::path& folder);

}  // namespace life::kata
