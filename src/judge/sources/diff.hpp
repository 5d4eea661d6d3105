#pragma once

#include <string>

namespace life::kata {

struct DiffSide {
    std::string label;
    std::string text;
};

/// A unified diff, or "" if the texts have the same lines.
std::string unified_diff(const DiffSide& before, const DiffSide& after);

struct LineChanges {
    int added = 0;
    int removed = 0;
};

/// White space within a line does not count.
LineChanges changes_between(const std::string& before, const std::string& after);

}  // namespace life::kata
