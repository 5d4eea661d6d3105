#pragma once

#include <filesystem>

namespace life {

/// The path of the program that is running, with links followed.
std::filesystem::path own_program();

}  // namespace life
