#include "judge/advice/build_advice.hpp"

#include <gmock/gmock.h>

// The words of the real compiler are tried in test/kata_native. These are the ones that CI's does not say.

namespace life::kata {
namespace {

TEST(ALinkersFailure, IsShownWithItsCause) {
    for (const std::string last_line : {"collect2: error: ld returned 1 exit status",
                                        "clang: error: linker command failed with exit code 1"}) {
        EXPECT_THAT(explain_build_failure("ld: bad relocation\n" + last_line, {}).evidence,
                    testing::HasSubstr("bad relocation"));
    }
}

TEST(ASecondDefinition, IsNamedWithBothItsFilesWhateverTheLinker) {
    const Sources sources{{"src/a.cpp", "int f(int) { return 1; }"},
                          {"src/b.cpp", "int f(int) { return 1; }"}};

    for (const char* output :
         {"ld: src/b.cpp: in function `f(int)':\nsrc/b.cpp:1: multiple definition of `f(int)'; src/a.cpp:1: "
          "first defined here",
          "ld.lld: error: duplicate symbol: f(int)\n>>> defined in src/a.cpp\n>>> defined in src/b.cpp"}) {
        EXPECT_THAT(explain_build_failure(output, sources).advice,
                    testing::StartsWith("f is defined in both src/a.cpp and src/b.cpp"));
    }
}

TEST(ADefinitionInAHeader, NeedsToBeInline) {
    const Sources sources{{"src/a.cpp", "int g() { return f(); }"}, {"src/b.cpp", "int h() { return f(); }"}};

    EXPECT_THAT(
        explain_build_failure("ld: src/b.cpp: multiple definition of 'f()'\nld: src/a.cpp: previous", sources)
            .advice,
        testing::HasSubstr("inline"));
}

TEST(AnErrorInASystemHeader, IsFollowedToTheStudentsLine) {
    const std::string output =
        "/usr/x.h:9:1: error: no viable conversion\n  code\n  ^\ntest/a.cpp:1:5: note: in instantiation\n  "
        "mine\n";

    EXPECT_EQ(explain_build_failure(output, {}).evidence,
              "/usr/x.h:9:1: error: no viable conversion\ntest/a.cpp:1:5: note: in instantiation\n  mine");
}

}  // namespace
}  // namespace life::kata
