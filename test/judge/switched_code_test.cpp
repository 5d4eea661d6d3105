#include "judge/sources/switched_code.hpp"

#include <gmock/gmock.h>

namespace life::kata {
namespace {

using testing::EndsWith;

TEST(SwitchedCode, CopiesOnlyTheFunctionsThatAVersionChanges) {
    SwitchedCode code("int f() { return 1; } int g() { return 2; }");

    EXPECT_TRUE(code.add(7, "int f() { return 1; } int g() { return 3; }"));
    EXPECT_THAT(code.text(),
                EndsWith("int f() { return 1; } int g() { if (::kata_version() == 7UL) { return 3; } "
                         "else { return 2; } }"));
}

TEST(SwitchedCode, IncludesWhatAnyVersionAdds) {
    SwitchedCode code("#include <map>\nvoid f() {}");

    EXPECT_TRUE(code.add(1, "#include <map>\n#include <set>\nvoid f() { std::set<int> s; }"));
    EXPECT_THAT(code.text(), testing::StartsWith("#include <set>\n"));
}

TEST(SwitchedCode, RefusesAChangeThatNoRunCouldSwitch) {
    const std::string original = "const int n = 1; constexpr int f() { return 1; } int g() { return 1; }";
    SwitchedCode code(original);

    EXPECT_FALSE(code.add(1, "const int n = 2; constexpr int f() { return 1; } int g() { return 2; }"));
    EXPECT_FALSE(code.add(2, "const int n = 1; constexpr int f() { return 2; } int g() { return 1; }"));
    EXPECT_FALSE(code.add(3, original + " int h() { return 1; }"));
    EXPECT_THAT(code.text(), EndsWith(original));
}

}  // namespace
}  // namespace life::kata
