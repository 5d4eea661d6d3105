#pragma once

#include "system/processes.hpp"

namespace life::kata {

struct DiffSide {
    std::string label;
    std::string text;
};

/// A unified diff, or "" if the texts are alike. Throws Error if the program diff is not installed.
std::string diff_of(const DiffSide& before, const DiffSide& after, bool ignores_space, Processes& processes);

}  // namespace life::kata
