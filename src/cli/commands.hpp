#pragma once

#include "cli/options.hpp"
#include "life/formats.hpp"

// One function for each command. They write to standard output, and throw Error.

namespace life::cli {

void play_command(Options options);
void ask_command(const Options& options);
void run_command(const Options& options);
void frames_command(const Options& options);
void info_command(const Options& options);
void explain_command(const Options& options);
void compare_command(const Options& options);
void patterns_command();

/// Frames that are too large are an error if they must be drawable, and otherwise a line that says so.
void show_frames(const Pattern& pattern, const Options& options, bool must_be_drawable);

}  // namespace life::cli
