#pragma once

#include <string>

namespace life::formats {

/// The bytes of a file, or of standard input for "-", unzipped if they were gzipped.
/// Throws Error if they cannot be read, or are past the limit.
std::string read_input(const std::string& path, const std::string& name);

}  // namespace life::formats
