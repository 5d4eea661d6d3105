#include "text/formatted.hpp"

#include <gtest/gtest.h>

namespace life {
namespace {

TEST(Formatted, FillsThePatternAndLeavesAUsersBracesAlone) {
    EXPECT_EQ(formatted("{:>3} {:.1f} {}", 7, 0.26, std::string("{}")), "  7 0.3 {}");
}

}  // namespace
}  // namespace life
