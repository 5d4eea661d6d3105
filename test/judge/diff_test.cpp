#include "judge/sources/diff.hpp"

#include <gmock/gmock.h>

#include "judge/progress/costs.hpp"

namespace life::kata {
namespace {

TEST(ADiff, OfTheSameTextIsEmpty) {
    EXPECT_EQ(unified_diff({"a", "x\n"}, {"b", "x\n"}), "");
}

TEST(ADiff, HasAHunkForEachChangeThatIsFarFromTheLast) {
    EXPECT_EQ(unified_diff({"old", "a\n1\n2\n3\n4\n5\n6\n7\n"}, {"new", "b\n1\n2\n3\n4\n5\n6\n7\nc\n"}),
              "--- old\n+++ new\n@@ -1,4 +1,4 @@\n-a\n+b\n 1\n 2\n 3\n@@ -6,3 +6,4 @@\n 5\n 6\n 7\n+c\n");
}

TEST(ADiff, FromNothingStartsAtLineZero) {
    EXPECT_EQ(unified_diff({"old", ""}, {"new", "a\n"}), "--- old\n+++ new\n@@ -0,0 +1,1 @@\n+a\n");
}

TEST(TheCostOfARequest, CountsChangedLinesAndNotChangedSpacing) {
    const StageCopies copies{{1, {{"src/a.cpp", "f(1);\ng();\n"}}},
                             {2, {{"src/a.cpp", "  f( 1 );\nh();\n"}, {"test/a.cpp", "t\n"}}}};

    EXPECT_THAT(costs_of({}, copies),
                testing::ContainsRegex("Request 1 +code: 1 file, [+]1 -1 lines +tests: 1 file, [+]1 -0"));
}

}  // namespace
}  // namespace life::kata
