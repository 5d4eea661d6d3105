#include "life/hourglass.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

namespace life {
namespace {

/// A grid with the same value in every cell.
Grid filled(std::size_t rows, std::size_t columns, int value) {
    Grid grid(rows, std::vector<int>(columns, value));
    return grid;
}

// Your tests go here.

}  // namespace
}  // namespace life
