#pragma once

#include "life/formats.hpp"

// Choosing a format from what a user has typed. Each function may throw Error.

namespace life {

/// A sentence on the rule or the edges that writing in this format would lose, or "" if it loses neither.
std::string describe_loss(Format format, const Metadata& about);

Format parse_input_format(std::string_view name);
Format parse_output_format(std::string_view name);

/// The format that the file's extension names, else `usual` if we write it, else RLE.
Format output_format_for(const std::string& file, Format usual);

}  // namespace life
