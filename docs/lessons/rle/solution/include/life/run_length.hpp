#pragma once

#include <set>
#include <string>

#include "life/cell.hpp"
#include "life/error.hpp"

namespace life {

/// The live cells of a pattern, in reading order.
using LiveCells = std::set<Position>;

/// Reads the body of an RLE file, such as "b2o$3o!". Each count must be from 1 to a million.
/// Throws Error at a bad character, and the message gives its line and column.
LiveCells from_rle(const std::string& text);

/// Writes a body that from_rle reads as the same cells. Each coordinate must be from 0 to 999,999.
std::string to_rle(const LiveCells& cells);

}  // namespace life
