#include "judge/warming/preamble.hpp"

#include <gmock/gmock.h>

#include "judge/warming/warm_text.hpp"

namespace life::kata {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Key;

class APreamble : public testing::Test {
protected:
    Preamble of(const std::string& unit) {
        files["test/a.cpp"] = unit;
        return {files, "test/a.cpp"};
    }

    Sources files{{"include/cell.hpp", "#pragma once\n#include <array>\n"},
                  {"include/board.hpp", "#ifndef _BOARD\n#define _BOARD\n#include \"cell.hpp\"\n#endif\n"}};
};

TEST_F(APreamble, HasWhatTheUnitIncludesAtAnyDepth) {
    const Preamble preamble = of("#include \"board.hpp\"\n#include <map>\n");

    EXPECT_THAT(preamble.outside(), ElementsAre("array", "map"));
    EXPECT_THAT(preamble.headers(), ElementsAre("include/cell.hpp", "include/board.hpp"));
}

TEST_F(APreamble, LeavesAnIncludeThatMayNotHappenOrIsInANamespace) {
    EXPECT_THAT(
        of("#if 0\n#include <map>\n#endif\n// #include <set>\nnamespace {\n#include <list>\n}").outside(),
        IsEmpty());
}

TEST_F(APreamble, MovesNothingPastAMacroThatCouldChangeIt) {
    EXPECT_THAT(of("#define NDEBUG\n#include <cassert>\n").outside(), IsEmpty());
    EXPECT_THAT(of("#define private public\n#include \"board.hpp\"\n").headers(), IsEmpty());
    EXPECT_THAT(of("#include <cassert>\n#define NDEBUG\n").outside(), ElementsAre("cassert"));
}

TEST_F(APreamble, LeavesAHeaderThatIncludesOneThatMustStay) {
    const Preamble preamble = of("#include \"board.hpp\"\n");

    EXPECT_THAT(preamble.movable_headers({"include/board.hpp"}), ElementsAre(Key("include/cell.hpp")));
    EXPECT_THAT(preamble.movable_headers({"include/cell.hpp"}), IsEmpty());
}

TEST_F(APreamble, LeavesAHeaderThatHasNoGuardOrHasStateOrTests) {
    for (const char* header :
         {"int f();", "#pragma once\nstatic int count;", "#pragma once\nTEST(A, B) {}"}) {
        files["include/cell.hpp"] = header;

        EXPECT_THAT(of("#include \"cell.hpp\"\n").movable_headers(), IsEmpty()) << header;
    }
}

TEST_F(APreamble, ChecksOnlyTheLinesAboveWhatHasMoved) {
    EXPECT_THAT(of("#include <gtest/gtest.h>\n#include \"cell.hpp\"\n").lines_to_check({"gtest/gtest.h"}, {}),
                ElementsAre(""));
    EXPECT_EQ(of("#include \"cell.hpp\"\n#include <map>\nint x;").lines_to_check({"map"}, {}).back(),
              "#include \"cell.hpp\"\n#include <map>");
}

TEST(CustomisingATemplate, MattersOnlyForATypeThatMayHaveBeenWarmed) {
    const auto customises = [](const std::string& text) {
        return customises_templates({{"a.cpp", text}}, {});
    };

    EXPECT_TRUE(customises("void PrintTo(const Cell&, std::ostream*) {}"));
    EXPECT_TRUE(customises("namespace life { bool operator==(Cell, Cell); }"));
    EXPECT_TRUE(customises("template <> struct std::hash<Cell> {};"));
    EXPECT_FALSE(customises("struct Mine {}; bool operator==(Mine, Mine);"));
    EXPECT_FALSE(customises("void* operator new(std::size_t) {}"));
}

}  // namespace
}  // namespace life::kata
