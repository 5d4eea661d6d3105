#pragma once

#include <optional>

#include "system/processes.hpp"

namespace life::kata {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

struct Toolchain {
    /// g++ or clang++, as a command and any arguments.
    Words compiler;
    /// Where GoogleTest and RapidCheck are, in case the compiler would not find them.
    std::vector<std::filesystem::path> include_folders{};
    std::vector<std::filesystem::path> library_folders{};
    /// Another compiler, for coverage and the sanitizers, if the first lacks their tools.
    Words spare{};
};

/// With `chosen`, which is the value of CXX, or else with the quickest compiler in `search_path`: clang 16 or
/// later if it is there, and otherwise g++.
Toolchain choose_compiler(const std::string& chosen, const std::string& search_path);

/// Its name. One that is too old to choose will still do for parsing.
std::optional<std::string> any_clang(const std::string& search_path);

/// The file that a shell would run for this name, with links followed.
std::optional<std::filesystem::path> find_program(const std::string& name, const std::string& search_path);

/// The folders that it may read, beyond the system's own.
std::vector<std::filesystem::path> folders_of(const Toolchain& toolchain, Processes& processes);

/// The gcov that goes with a g++, such as gcov-11 for "ccache g++-11 -m64".
std::string gcov_for(const Words& compiler);

}  // namespace life::kata
