#include <optional>

#include <gtest/gtest.h>

#include "polymorphism/mirror_edges.hpp"

namespace polymorphism {
namespace {

TEST(MirrorEdges, ShowNothingBeyondTheFirstReflection) {
    EXPECT_EQ(MirrorEdges().locate(-4, Axis{3}), std::nullopt);
}

}  // namespace
}  // namespace polymorphism
