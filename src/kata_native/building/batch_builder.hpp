#pragma once

#include "kata_native/building/compiler.hpp"

namespace life::kata {

struct BuiltProgram {
    /// Its messages name each source by its path in the request.
    Artifact executable{};
    /// The shared library that it must be run with, if any.
    std::filesystem::path library{};
    /// By the paths of their units.
    std::map<std::string, std::filesystem::path> objects{};
    bool succeeded = false;
};

/// Builds a batch on every core, and compiles once whatever its requests share.
std::vector<BuiltProgram> build_batch(Compiler& compiler, const std::vector<BuildRequest>& batch,
                                      const OnProgress& on_progress);

}  // namespace life::kata
