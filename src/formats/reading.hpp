#pragma once

#include "formats/scanner.hpp"
#include "life/formats.hpp"

namespace life::formats {

/// What a reader fills in as it goes. A reader throws Fault at the first thing that it cannot take.
struct Reading {
    Metadata about;
    RunSink sink;
    bool rule_is_overridden = false;
};

void read_rle(std::string_view text, Reading& reading);
void read_cells(std::string_view text, Reading& reading);
void read_life106(std::string_view text, Reading& reading);
void read_coords(std::string_view text, Reading& reading);
void read_matrix(std::string_view text, Reading& reading);
void read_kata(std::string_view text, Reading& reading);

/// Tells the format from the content.
Format detect_format(std::string_view text);

}  // namespace life::formats
