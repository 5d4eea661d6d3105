#pragma once

#include "cli/options.hpp"

namespace life::cli {

/// The format that --to or the extension of -o names, in lower case, or "".
std::string named_format(const Options& options);

/// For a command that writes one kind of file. Throws Error if -o names another, or cannot be written.
void check_output(const Options& options, const std::string& extension,
                  const std::string& advice = "For text, redirect the output");

}  // namespace life::cli
