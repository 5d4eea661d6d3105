#include "judge/judging/design.hpp"

#include <gmock/gmock.h>

namespace life::kata {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A design whose files have that many lines, of which the first few are reached.
Design design_with(int boundary_lines, int other_lines, int reached) {
    Sources code;
    CompiledUnit unit;
    std::set<SourceLine> reached_lines;
    for (int number = 1; number <= boundary_lines; ++number) {
        code["src/main.cpp"] += "wire();\n";
        unit.executable_lines.insert({"src/main.cpp", number});
    }
    for (int number = 1; number <= other_lines; ++number) {
        code["include/grid.hpp"] += "  work();\n";
        unit.executable_lines.insert({"include/grid.hpp", number});
        reached_lines.insert({"include/grid.hpp", std::min(number, reached)});
    }
    return design_of(code, {{"src/main.cpp", unit}}, reached_lines);
}

TEST(ADesign, PassesWhenNineLinesInTenAreReached) {
    EXPECT_EQ(design_with(3, 10, 9).credit(), 1);
    EXPECT_EQ(design_with(3, 10, 9).unreached_lines(), "include/grid.hpp:10: work();");
    EXPECT_EQ(design_with(3, 20, 9).credit(), 0.5);
}

TEST(ADesign, MayNotKeepItsLogicInTheBoundaryFiles) {
    EXPECT_EQ(design_with(40, 100, 100).credit(), 1);
    EXPECT_EQ(design_with(41, 100, 100).credit(), 0);
    EXPECT_THAT(design_with(20, 1, 1).faults, ElementsAre(HasSubstr("hold 20 executable lines")));
}

TEST(ADesign, MayNameTheStreamsOnlyInTheBoundaryFiles) {
    const Sources code{{"src/main.cpp", ""},
                       {"src/a.cpp", ""},
                       {"src/b.cpp", ""},
                       {"include/c.hpp", "void f() { std::cout << 1; }"},
                       {"include/d.hpp", "void sleep_for(); // not std::cin"}};

    const Design design = design_of(code,
                                    {{"src/main.cpp", {{}, {"std::cin"}}},
                                     {"src/a.cpp", {{}, {"std::__1::cin", "nanosleep"}}},
                                     {"src/b.cpp", {{}, {"Clock::sleep(int)", "snprintf"}}}},
                                    {});

    EXPECT_THAT(design.faults,
                ElementsAre(HasSubstr("c.hpp uses cout"), HasSubstr("a.cpp uses sleep and std::cin")));
}

}  // namespace
}  // namespace life::kata
