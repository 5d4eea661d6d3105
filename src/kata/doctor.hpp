#pragma once

#include "kata/compiling/system_compiler.hpp"

namespace life::kata {

struct Finding {
    std::string subject;
    /// Empty if all is well.
    std::string cure{};
    bool is_needed = true;
};

/// Tries each tool that the lessons use, by using it.
std::vector<Finding> examine(const Toolchain& toolchain, Processes& processes);

}  // namespace life::kata
