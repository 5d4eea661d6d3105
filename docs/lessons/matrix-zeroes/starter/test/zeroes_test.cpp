#include "life/zeroes.hpp"

#include <gtest/gtest.h>

namespace life {
namespace {

/// What spread_zeroes makes of a copy of the matrix.
[[maybe_unused]] Matrix spread(Matrix matrix) {
    spread_zeroes(matrix);
    return matrix;
}

// Your tests go here.

}  // namespace
}  // namespace life
