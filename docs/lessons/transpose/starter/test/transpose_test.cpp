#include "life/transpose.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

namespace life {
namespace {

/// What transpose makes of a copy of the matrix.
[[maybe_unused]] Matrix transposed(Matrix matrix) {
    transpose(matrix);
    return matrix;
}

// Your tests go here.

}  // namespace
}  // namespace life
