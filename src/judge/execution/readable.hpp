#pragma once

#include <string>

namespace life::kata {

/// A tool's message with its long lines shortened, and without the bytes that GoogleTest shows of an object
/// that it cannot print.
std::string readable(const std::string& message);

/// What stands in place of those bytes.
inline const std::string unprintable_object = "(an object that cannot be printed)";

}  // namespace life::kata
