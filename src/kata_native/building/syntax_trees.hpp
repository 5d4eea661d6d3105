#pragma once

#include "kata_native/building/compiler.hpp"

namespace life::kata {

/// As LessonExecutor::parse() gives them. Throws Error if there is no clang.
BuildResult syntax_trees_of(const Sources& sources, const std::vector<std::string>& units,
                            const Compiler& compiler);

}  // namespace life::kata
