#pragma once

#include "life/formats.hpp"

namespace life {

struct BuiltIn {
    std::string name;
    /// One line of a table: its name, what it does, and who found it.
    std::string summary;
    Pattern pattern;
};
const std::vector<BuiltIn>& built_in_patterns();

}  // namespace life
