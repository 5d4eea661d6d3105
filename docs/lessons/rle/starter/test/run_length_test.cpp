#include "life/run_length.hpp"

#include <random>

#include <gmock/gmock.h>

namespace life {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

/// The message of the Error that reading the text throws.
std::string error_from(const std::string& text) {
    try {
        from_rle(text);
    } catch (const Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

/// Up to 19 cells, scattered over 14 columns and 6 rows. The same seed always gives the same cells.
LiveCells random_cells(unsigned seed) {
    std::mt19937 random(seed);
    LiveCells cells;
    for (unsigned placed = 0; placed < seed % 20; ++placed) {
        const auto x = static_cast<std::int64_t>(random() % 14);
        const auto y = static_cast<std::int64_t>(random() % 6);
        cells.insert({x, y});
    }
    return cells;
}

// Your tests go here.

}  // namespace
}  // namespace life
