#pragma once

#include "judge/sources/sources.hpp"

namespace life::kata {

struct TextPosition {
    int line = 0;
    int column = 0;

    auto operator<=>(const TextPosition&) const = default;
};

/// A stretch of code that clang counts the runs of. Regions nest, and the innermost one decides.
struct CodeRegion {
    std::string path;
    TextPosition begin;
    TextPosition end;
    bool was_run = false;
};

/// Each executable line of the sources, and whether it was reached.
std::map<SourceLine, bool> covered_lines(const std::vector<CodeRegion>& regions, const Sources& sources);

}  // namespace life::kata
