#pragma once

#include "kata_native/building/toolchain.hpp"

namespace life::kata {

struct Finding {
    std::string subject;
    /// Empty if all is well.
    std::string remedy{};
    bool is_needed = true;
};

/// Tries each tool that the lessons use, by using it.
std::vector<Finding> examine(const Toolchain& toolchain, Processes& processes);

}  // namespace life::kata
