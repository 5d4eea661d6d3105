#pragma once

#include "system/processes.hpp"

namespace life::kata {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// How the programs of a batch that differ only in their code are linked.
enum class Linking {
    /// Each is linked whole, which works with any linker.
    whole,
    /// The tests are linked once, and the code that differs goes in small shared libraries.
    shared
};

struct Toolchain {
    /// g++ or clang++, as a command and any arguments.
    Words compiler;
    /// Where GoogleTest and RapidCheck are, in case the compiler would not find them.
    std::vector<std::filesystem::path> include_folders{};
    std::vector<std::filesystem::path> library_folders{};
    Linking linking = Linking::whole;
};

/// The folders that it may read, beyond the system's own.
std::vector<std::filesystem::path> folders_of(const Toolchain& toolchain, Processes& processes);

/// The gcov that goes with a g++, such as gcov-11 for "ccache g++-11 -m64".
std::string gcov_for(const Words& compiler);

}  // namespace life::kata
