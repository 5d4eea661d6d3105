#include "judge/sources/declarations.hpp"

#include <gmock/gmock.h>

namespace life::kata {
namespace {

using testing::ElementsAre;

/// Such as "function a::f".
std::vector<std::string> outline_of(const std::string& text) {
    const std::vector<std::string> kinds{"function ", "type ", "variable ", "other "};
    std::vector<std::string> lines;
    for (const Declaration& each : declarations_in(text)) {
        lines.push_back(kinds.at(static_cast<std::size_t>(each.kind)) + each.name_space +
                        (each.is_member ? "." : "::") + each.name);
    }
    return lines;
}

TEST(AnOutline, GoesIntoNamespacesAndClassesButNotFunctions) {
    EXPECT_THAT(outline_of("namespace a::b { namespace { struct S { int f() { int x; } }; } } TEST(A, B) {}"),
                ElementsAre("function a::b.f", "type a::b::S", "function ::TEST"));
}

TEST(AnOutline, TellsAVariableFromAFunctionsDeclaration) {
    EXPECT_THAT(outline_of("int f(int); Board b(3, 3); const auto g = [](int) { return 1; }; Cells c{{1}};"
                           "std::function<void()> h{f}; using T = int; bool operator==(T, T);"),
                ElementsAre("other ::f", "variable ::b", "variable ::g", "variable ::c", "variable ::h",
                            "other ::", "other ::operator"));
}

TEST(AnOutline, FindsTheBodyAfterAConstructorsInitialisers) {
    const std::string text = "A::A(int x = {}) : a{x}, b(x), c{} { body; }";

    EXPECT_EQ(text.substr(declarations_in(text).at(0).body), "{ body; }");
}

TEST(AnOutline, IsNotMisledByTemplatesDirectivesCommentsOrStrings) {
    EXPECT_THAT(
        outline_of(
            "#define X {\\\n{\ntemplate <class T = int> void f() { g(\"}\"); } // {\nenum class E { a };"),
        ElementsAre("function ::f", "type ::E"));
}

TEST(AnOutline, StaysInsideATextThatIsCutShortAnywhere) {
    const std::string text =
        "namespace a { ; () ; struct S : T { S() : x{1} {} }; } } ) int y(\"\"); int f() {}";
    for (std::size_t length = 0; length <= text.size(); ++length) {
        for (const Declaration& each : declarations_in(text.substr(0, length))) {
            EXPECT_TRUE(each.begin < each.end && each.end <= length) << length;
        }
    }
}

}  // namespace
}  // namespace life::kata
