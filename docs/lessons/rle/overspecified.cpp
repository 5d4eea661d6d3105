#include <gtest/gtest.h>

#include "life/run_length.hpp"

namespace life {
namespace {

TEST(ToRle, WritesExactlyThisText) {
    EXPECT_EQ(to_rle({{0, 0}, {0, 1}, {1, 1}}), "o$2o!");
}

}  // namespace
}  // namespace life
