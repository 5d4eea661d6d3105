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

TEST(TheCostOfARequest, CountsTheFunctionsThatChangedAndNotThoseThatMovedOrAreNew) {
    const StageCopies copies{{1, {{"src/a.cpp", "int f() { return 1; } char g() { return 'a'; }"}}},
                             {2,
                              {{"src/a.cpp", "char g() { return 'b'; } void h() {}"},
                               {"src/b.cpp", "int f() {\n  return 1;  // Moved.\n}"}}}};

    EXPECT_THAT(costs_of({}, copies),
                testing::HasSubstr("Request 1: 1 existing function changed (g), and 1 added"));
}

}  // namespace
}  // namespace life::kata
