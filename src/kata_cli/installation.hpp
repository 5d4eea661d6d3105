#pragma once

#include "kata_native/building/toolchain.hpp"

// Where things are on this machine. All that we ship is found relative to the program, so it can be moved.

namespace life::kata {

std::filesystem::path lessons_folder();

/// The checkout, or an installation's copy of its sources.
std::filesystem::path project_folder();

/// With the compiler in CXX, or else the quickest that is installed.
Toolchain find_toolchain();

/// The user's cache folder, or the fallback if that cannot be written.
std::filesystem::path cache_folder(const std::filesystem::path& fallback);

}  // namespace life::kata
