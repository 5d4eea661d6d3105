#include "judge/sources/switched_code.hpp"

#include <gmock/gmock.h>

namespace life::kata {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;

TEST(SwitchedCode, CopiesOnlyTheFunctionsThatAVersionChanges) {
    SwitchedCode code("int f() { return 1; } int g() { return 2; }");

    EXPECT_TRUE(code.add(7, "int f() { return 1; } int g() { return 3; }"));
    EXPECT_THAT(code.text(), HasSubstr("int f() { return 1; } int g() { if ("));
    EXPECT_THAT(code.text(), ContainsRegex("== 7UL.*return 3.*else [{] return 2; [}] [}]"));
}

TEST(SwitchedCode, CopiesOnlyTheInnermostBlockRoundAnEdit) {
    const std::string original = "void f() { first(); while (a) { second(); } }";
    SwitchedCode code(original);

    code.add(1, {original.find("second"), original.find("second") + 6}, "third");

    EXPECT_THAT(code.text(), HasSubstr("{ first(); while (a) { if ("));
    EXPECT_THAT(code.text(), HasSubstr("\n{ third(); }\n"));
}

TEST(SwitchedCode, NamesEachCopySoThatAnErrorInItCanBeTraced) {
    SwitchedCode code("void f() {}");
    code.add(42, "void f() { oops }");

    EXPECT_THAT(versions_named_in(code.text()), testing::ElementsAre(42));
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
