#include "kata_web/executor/covered_lines.hpp"

#include <gmock/gmock.h>

namespace life::kata {
namespace {

/// One letter for each line: r if it is reached, u if it is not, and a dot if it cannot be run.
std::string coverage_of(const std::string& code, const std::vector<CodeRegion>& regions) {
    std::string letters(static_cast<std::size_t>(std::ranges::count(code, '\n')), '.');
    for (const auto& [line, is_reached] : covered_lines(regions, {{"src/a.cpp", code}})) {
        letters.at(static_cast<std::size_t>(line.number - 1)) = is_reached ? 'r' : 'u';
    }
    return letters;
}

const std::string branches = R"(int f(bool b) {
    // A comment.
    if (b) {
        return 1;
    } else {
        return 2;
    }
}
)";

TEST(CoveredLines, AreDecidedByTheInnermostRegion) {
    EXPECT_EQ(coverage_of(branches, {{"src/a.cpp", {1, 15}, {8, 2}, true},
                                     {"src/a.cpp", {3, 12}, {5, 6}, false},
                                     {"src/a.cpp", {5, 12}, {7, 6}, true}}),
              "r.ru.r..");
}

TEST(CoveredLines, AreReachedIfAnyInstantiationReachesThem) {
    EXPECT_EQ(coverage_of("void f() { g(); }\n",
                          {{"./src/a.cpp", {1, 10}, {1, 18}, true}, {"src/a.cpp", {1, 10}, {1, 18}, false}}),
              "r");
}

TEST(CoveredLines, AreOnlyInTheSources) {
    EXPECT_EQ(coverage_of("void f() {}\n", {{"/sysroot/include/vector", {1, 1}, {9, 9}, true}}), ".");
}

}  // namespace
}  // namespace life::kata
