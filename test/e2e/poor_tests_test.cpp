#include "e2e/driver.hpp"

namespace life {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Each has our code, which is right, and tests that are green but poor.
class LongPoorTests : public EndToEnd {
protected:
    /// The verdict as one line, in which no sentence is broken.
    std::string verdict_after(const std::string& lesson, const std::string& edit) const {
        return output_of("life kata init && life kata catch-up " + lesson + " && cd my-katas/" + lesson +
                         " && " + edit +
                         " && { life kata check; test $? = 1; } >verdict && tr -s '\\n ' ' ' <verdict");
    }

    std::string verdict_on_games_checked_by(const std::string& assertion) {
        folder.write("life_test.cpp", R"(#include <sstream>
            #include <gtest/gtest.h>
            #include "app.hpp"
            TEST(Life, Runs) {
                for (const char* text : {"Generation 1:\n3 3\n.*.\n***\n...\n", "1 2\n*\n", "1 1\nx\n", "x\n", "0 0\n", ""}) {
                    std::istringstream in(text);
                    std::ostringstream out;
                    run(in, out, out);
                    )" + assertion + "}}");
        return verdict_after("from-scratch", "mv ../../life_test.cpp test");
    }
};

TEST_F(LongPoorTests, ThatAssertNothing) {
    EXPECT_THAT(verdict_on_games_checked_by(""),
                AllOf(HasSubstr("Mutants 0 of"), HasSubstr("Life.Runs runs code, but has no assertion")));
}

TEST_F(LongPoorTests, ThatCheckOnlyThatThereIsOutput) {
    EXPECT_THAT(verdict_on_games_checked_by("EXPECT_FALSE(out.str().empty());"),
                AllOf(HasSubstr("check too little"), HasSubstr("Input Right output With the edit")));
}

TEST_F(LongPoorTests, ThatNeverLookAtTheSleep) {
    EXPECT_THAT(verdict_after("seams", "sed -i '/_CALL(clock/d; s/\"(pause)\", //' test/game_test.cpp"),
                AllOf(HasSubstr("- clock_.sleep(delay); + // deleted"), HasSubstr("(sleeps for 250 ms)")));
}

TEST_F(LongPoorTests, ThatPassOnlyInTheOrderWritten) {
    EXPECT_THAT(verdict_after("first-test",
                              "echo 'int n; TEST(Z, Sets) { n = 1; } TEST(Z, Reads) { EXPECT_EQ(n, 1); }' "
                              ">>test/survival_test.cpp"),
                AllOf(HasSubstr("GREEN"), HasSubstr("depend on their order. Z.Reads fails")));
}

}  // namespace
}  // namespace life
