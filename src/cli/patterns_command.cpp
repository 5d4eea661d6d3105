#include <iostream>

#include "cli/commands.hpp"
#include "formats/built_ins.hpp"

namespace life::cli {

void patterns_command() {
    for (const BuiltIn& built_in : built_in_patterns()) {
        std::cout << built_in.summary << '\n';
    }
}

}  // namespace life::cli
