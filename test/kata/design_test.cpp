#include "kata/judging/design.hpp"

#include <gmock/gmock.h>

#include "kata/judging/coverage.hpp"

namespace life::kata {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A design whose files have that many lines, of which the first few are reached.
Design design_with(int edge_lines, int other_lines, int reached) {
    Sources code;
    LineMap lines;
    for (int number = 1; number <= std::max(edge_lines, other_lines); ++number) {
        code["src/main.cpp"] += "wire();\n";
        code["include/grid.hpp"] += "  work();\n";
        if (number <= edge_lines) {
            lines["src/main.cpp"][number] = false;
        }
        if (number <= other_lines) {
            lines["include/grid.hpp"][number] = number <= reached;
        }
    }
    return design_of(code, lines, {});
}

TEST(ADesign, PassesWhenNineLinesInTenAreReached) {
    EXPECT_EQ(design_with(3, 10, 9).merit(), 1);
    EXPECT_THAT(design_with(3, 10, 9).unreached, ElementsAre("include/grid.hpp:10: work();"));
    EXPECT_EQ(design_with(3, 20, 9).merit(), 0.5);
}

TEST(ADesign, MayNotKeepItsLogicInTheEdgeFiles) {
    EXPECT_EQ(design_with(40, 100, 100).merit(), 1);
    EXPECT_EQ(design_with(41, 100, 100).merit(), 0);
    EXPECT_THAT(design_with(20, 1, 1).faults, ElementsAre(HasSubstr("hold 20 executable lines")));
}

TEST(ADesign, MayNameTheStreamsOnlyInTheEdgeFiles) {
    const Sources code{{"src/main.cpp", ""},
                       {"src/a.cpp", ""},
                       {"src/b.cpp", ""},
                       {"include/c.hpp", "void f() { std::cout << 1; }"},
                       {"include/d.hpp", "void sleep_for(); // not std::cin"}};

    const Design design = design_of(code, {},
                                    {{"src/main.cpp", {"std::cin"}},
                                     {"src/a.cpp", {"std::__1::cin", "nanosleep"}},
                                     {"src/b.cpp", {"Clock::sleep(int)", "snprintf"}}});

    EXPECT_THAT(design.faults,
                ElementsAre(HasSubstr("c.hpp uses cout"), HasSubstr("a.cpp uses sleep and std::cin")));
}

TEST(AGcovListing, GivesTheExecutableLinesAndJoinsATemplatesCopies) {
    EXPECT_EQ(lines_in_listing(
                  "        -:    0:Source:src/../include/a.hpp\n        -:    1:// a\n       2*:    2:f();\n"
                  "    #####:    3:g();\n------------------\n_Z1f:\n    #####:    2:f();\n"),
              (LineMap{{"include/a.hpp", {{2, true}, {3, false}}}}));
}

}  // namespace
}  // namespace life::kata
