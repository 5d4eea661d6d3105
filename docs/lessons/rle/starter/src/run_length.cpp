#include "life/run_length.hpp"

namespace life {

LiveCells from_rle(const std::string& text) {
    // Write a failing test first.
    return {};
}

std::string to_rle(const LiveCells& cells) {
    // Leave this until step 6.
    return "";
}

}  // namespace life
