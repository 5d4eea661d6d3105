#pragma once

#include <string>

namespace life::kata {

struct DiffSide {
    std::string label;
    std::string text;
};

/// A unified diff, or "" if the texts have the same lines.
std::string unified_diff(const DiffSide& before, const DiffSide& after);

}  // namespace life::kata
