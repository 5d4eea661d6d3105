#include "judge/mutation/mutants.hpp"

#include <gmock/gmock.h>

namespace life::kata {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Each mutated body of a function that has this one.
std::vector<std::string> mutants_of_body(const std::string& body) {
    const std::string heading = "void f() {";
    std::vector<std::string> bodies;
    for (const auto& [path, span, replacement] : mutants_of({{"a.cpp", heading + body + "}"}})) {
        bodies.push_back(
            std::string(body).replace(span.begin - heading.size(), span.end - span.begin, replacement));
    }
    return bodies;
}

TEST(Mutants, SwapOperators) {
    EXPECT_THAT(mutants_of_body("return a<b||c==d-e;"),
                ElementsAre("return a<=b||c==d-e;", "return a<b&&c==d-e;", "return a<b||c!=d-e;",
                            "return a<b||c==d+e;"));
}

TEST(Mutants, ChangeIntegersAndBooleansButNoOtherLiteral) {
    EXPECT_THAT(
        mutants_of_body("return g(1, 3U, true, 0.5, '1', \"1\");"),
        ElementsAre("return g(0, 3U, true, 0.5, '1', \"1\");", "return g(1, 4U, true, 0.5, '1', \"1\");",
                    "return g(1, 3U, false, 0.5, '1', \"1\");"));
}

TEST(Mutants, NegateAConditionAndDeleteACallOrAnAssignment) {
    EXPECT_THAT(mutants_of_body("if (a) g([] { return; }); else x = y;"),
                ElementsAre("if (!(a)) g([] { return; }); else x = y;", "if (a) ; else x = y;",
                            "if (a) g([] { return; }); else ;"));
}

TEST(Mutants, LeaveDeclarationsTemplatesStreamsAndLoopHeadingsAlone) {
    EXPECT_THAT(
        mutants_of_body(
            "std::map<int, std::vector<T*>> m; Board& b = c; auto&& d = p->q; std::string s = t + \"!\";"
            "for (i; j; ++i) {} return out << x;"),
        IsEmpty());
}

TEST(Mutants, AreNotMadeOfAConstantSinceNoRunCouldChooseThem) {
    EXPECT_THAT(mutants_of({{"a.cpp", "constexpr int most = 1 + 2; struct A { int x = 1; };"}}), IsEmpty());
}

TEST(Mutants, AreMadeOfALambdaThatHasAName) {
    EXPECT_THAT(
        mutants_of(
            {{"a.cpp", "const int one = 1; constexpr auto lives = [](int n) -> bool { return n == 3; };"}}),
        testing::SizeIs(2));
}

TEST(AMutant, IsDescribedByItsLineBeforeAndAfter) {
    const Sources code{{"a.cpp", "int f() {\n    return 2;\n}"}};

    EXPECT_EQ(describe(mutants_of(code).at(0), code), "a.cpp:2\n- return 2;\n+ return 3;");
}

}  // namespace
}  // namespace life::kata
