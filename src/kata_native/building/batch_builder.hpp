#pragma once

#include "kata_native/building/unit_compiler.hpp"

namespace life::kata {

struct BuiltProgram {
    /// Its messages name each source by its path in the request.
    Artifact executable{};
    /// By the paths of their units.
    std::map<std::string, std::filesystem::path> objects{};
    bool succeeded = false;
};

/// Builds a batch on every core, and compiles once whatever its requests share.
std::vector<BuiltProgram> build_batch(Compiler& compiler, Precompiling precompiling,
                                      const std::vector<BuildRequest>& batch, const OnProgress& on_progress);

}  // namespace life::kata
