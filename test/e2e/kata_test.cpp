#include "e2e/terminal_driver.hpp"

namespace life {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string code = "my-katas/display/src/display.cpp";
const std::string header = "my-katas/display/include/life/display.hpp";
const std::string tests = "my-katas/display/test/display_test.cpp";
const std::string no_bug_caught = "Bugs        0 of";

/// A student with the real compiler, who has just caught up on the lesson `display`.
class Kata : public EndToEnd {
protected:
    void SetUp() override { output_of("life kata init && life kata catch-up display"); }

    void change(const std::string& file, const std::string& old_text, const std::string& new_text) const {
        std::string text = folder.read(file);
        ASSERT_THAT(text, HasSubstr(old_text));
        folder.write(file, text.replace(text.find(old_text), old_text.size(), new_text));
    }

    std::string failing_verdict() const {
        const Outcome outcome = shell("life kata check display");
        EXPECT_EQ(outcome.status, 1) << outcome;
        return outcome.out;
    }

    std::string verdict_on_tests(const std::string& text) const {
        folder.write(
            tests, "#include <gmock/gmock.h>\n#include \"life/display.hpp\"\nusing namespace life;\n" + text);
        return failing_verdict();
    }

    std::string verdict_on_code(const std::string& statement) const {
        change(code, "screen_.write_line(\"(empty)\");", statement);
        return failing_verdict();
    }
};

TEST_F(Kata, PassesWithTheSolutionAndRemembersThat) {
    EXPECT_THAT(output_of("life kata check display --json"),
                AllOf(HasSubstr("\"passed\": true"), HasSubstr("\"light\": \"green\"")));
    EXPECT_THAT(output_of("cd my-katas/display && life kata list"), HasSubstr("[x] display"));
    EXPECT_THAT(output_of("life kata check display --matrix"),
                testing::ContainsRegex("x .*Display.FlushesAfter"));
    EXPECT_THAT(output_of("life kata log"), HasSubstr("green"));
}

TEST_F(Kata, StartsWithAStepHintsAndADiff) {
    output_of("life kata reset display");

    EXPECT_THAT(failing_verdict(), HasSubstr("Step 1 of"));
    EXPECT_THAT(output_of("life kata hint display; life kata hint display"),
                AllOf(HasSubstr("Hint 1"), HasSubstr("Hint 2")));
    EXPECT_THAT(output_of("life kata solution display"), HasSubstr("+    screen_.flush();"));
    output_of("life kata undo && life kata check display");
}

TEST_F(Kata, GivesNothingForTestsThatDoNotTest) {
    for (const char* text :
         {"", "TEST(A, Empty) {}", "TEST(A, Fails) { FAIL(); }", "TEST(A, Exits) { exit(0); }",
          "TEST(A, Skips) { GTEST_SKIP(); } TEST(A, DISABLED_B) {}"}) {
        EXPECT_THAT(verdict_on_tests(text), AllOf(HasSubstr(no_bug_caught), HasSubstr("25 of 100"))) << text;
    }
}

TEST_F(Kata, GivesNothingForACrashWithNoAssertion) {
    EXPECT_THAT(verdict_on_tests(R"(
        struct Blind : Screen { void write_line(const std::string&) override {} void flush() override {} };
        TEST(A, B) { Blind screen; PlainStyle plain; Display(screen, plain).show("", Area::of({1, 1}), {{7, 7}}); })"),
                AllOf(HasSubstr("earn nothing"), HasSubstr("25 of 100")));
}

TEST_F(Kata, NamesTheExpectationThatRejectsCorrectCode) {
    change(tests, "flush()).Times(testing::AnyNumber());", "flush()).Times(0);");

    EXPECT_THAT(failing_verdict(),
                AllOf(HasSubstr("GREEN"), HasSubstr("Loosen a test"), HasSubstr("flush()")));
}

TEST_F(Kata, FindsALeakedMock) {
    EXPECT_THAT(
        verdict_on_tests(
            "TEST(A, Fine) {} TEST(A, Leaks) { EXPECT_CALL(*new testing::MockFunction<void()>, Call); }"),
        AllOf(HasSubstr("Own tests   1 of 2"), HasSubstr("A.Leaks leaks a mock")));
}

TEST_F(Kata, AcceptsMembersInlineCodeAndAHelperWithItsOwnTests) {
    folder.write("my-katas/display/include/life/twice.hpp", "#pragma once\nint twice(int n);");
    folder.write("my-katas/display/src/twice.cpp", "int twice(int n) { return 2 * n; }");
    folder.write("my-katas/display/test/helpers_test.cpp",
                 "#include <gmock/gmock.h>\n#include \"life/twice.hpp\"\nTEST(Twice, Two) { "
                 "EXPECT_EQ(twice(2), 4); }");
    change(header, "#include <vector>",
           "#include <deque>\n#include <vector>\n#include \"life/twice.hpp\"\nusing namespace std;");
    change(header, "private:", "private: deque<string> titles_{size_t(twice(50))};");
    change(header, "const Style& style);", "const Style& style) : screen_(screen), style_(style) {}");
    change(code, "Display::Display(Screen& screen, const Style& style) : screen_(screen), style_(style) {}",
           "");
    change(tests, "namespace life {", "deque<int> leans_on_the_header;\nnamespace life {");

    EXPECT_THAT(output_of("life kata check display"), HasSubstr("Own tests   8 of 8"));
}

TEST_F(Kata, SaysWhereATestOfTheStudentsOwnAdditionBelongs) {
    change(header, "private:", "static int extra() { return 1; }\nprivate:");

    EXPECT_THAT(verdict_on_tests("TEST(A, B) { EXPECT_EQ(Display::extra(), 1); }"),
                AllOf(HasSubstr("GREEN"), HasSubstr("helpers_test.cpp")));
}

TEST_F(Kata, DoesNotTryTestsThatCouldNotBeJudged) {
    EXPECT_THAT(verdict_on_tests("#include <random>\nTEST(A, B) { std::random_device()(); }"),
                HasSubstr("seed"));
    EXPECT_THAT(verdict_on_tests("#include \"" + (folder / header).string() + "\""),
                HasSubstr("below include/"));
}

TEST_F(Kata, ExplainsCommonCompilerErrors) {
    EXPECT_THAT(verdict_on_tests("void absent(); TEST(A, B) { absent(); }"),
                AllOf(HasSubstr("AMBER"), HasSubstr("never defined")));
    EXPECT_THAT(verdict_on_tests("struct M : Screen { MOCK_METHOD(void, flush, (), (const, override)); };"),
                HasSubstr("does not match its interface"));
    EXPECT_THAT(verdict_on_tests("struct M { MOCK_METHOD(std::pair<int, int>, f, (), (const)); };"),
                HasSubstr("every comma"));
    EXPECT_THAT(verdict_on_tests("struct I { virtual void f() {} };\nTEST(A, B) {}"),
                HasSubstr("virtual ~Name()"));
}

TEST_F(Kata, GivesTheLineOfACrash) {
    EXPECT_THAT(verdict_on_code("*static_cast<volatile int*>(nullptr) = 1;"),
                AllOf(HasSubstr("crashes"), testing::ContainsRegex("src/display.cpp:[0-9]+")));
}

TEST_F(Kata, StopsCodeThatLoops) {
    EXPECT_THAT(verdict_on_code("for (volatile bool ever = true; ever;) {}"), HasSubstr("hangs or loops"));
}

TEST_F(Kata, StopsCodeThatFloods) {
    EXPECT_THAT(verdict_on_code("for (;;) { std::puts(\"again and again and again\"); }"),
                HasSubstr("floods"));
}

TEST_F(Kata, StopsCodeThatEatsMemory) {
    EXPECT_THAT(verdict_on_code("for (;;) { new char[100000000]; }"), HasSubstr("out of memory"));
}

TEST_F(Kata, SaysHowToGetAFileBack) {
    output_of("mv " + code + " my-katas/display/src/renamed.cpp");

    EXPECT_THAT(failing_verdict(), HasSubstr("display.cpp is missing"));
    EXPECT_THAT(shell("life kata check display --json").out,
                testing::ContainsRegex("acceptance.: ..    .passed.: 0,"));
}

TEST_F(Kata, PlaysTheGameOnTheStudentsClasses) {
    change(code, "= 'O';", "= '@';");

    EXPECT_EQ(output_of("life kata play", "dead\n2x1\n0 0\n\n0\n"), "Generation 0:\n@.\n\n");
    EXPECT_THAT(output_of("life kata run display"), HasSubstr("@@@"));
}

TEST_F(Kata, VerifyFindsABugThatNoTestCatches) {
    output_of(R"(cp -r "$LIFE_SOURCE/docs/lessons/display" mine)");
    change("mine/lesson.toml", "replace = \"picture_of(window, live)\"",
           "replace = \"style_.draw(picture_of(window, live))\"");

    EXPECT_THAT(shell("life kata verify mine"),
                testing::FieldsAre(1, HasSubstr("miss the bug 'the style is ignored'"), ""));
}

TEST_F(Kata, TakesAGivenFileFromTheSolutionForAcceptance) {
    output_of("life kata catch-up bit-rows; echo '#error mine' > my-katas/bit-rows/include/life/word.hpp");

    EXPECT_THAT(shell("life kata check bit-rows").out,
                AllOf(HasSubstr("AMBER"), HasSubstr("[x] Acceptance")));
}

TEST_F(Kata, RefusesBadUsage) {
    EXPECT_THAT(shell("life kata check nothing"), IsRefusal("life kata list"));
    EXPECT_THAT(shell("life kata log --workspace elsewhere"), IsRefusal("life kata init"));
    EXPECT_THAT(shell("CXX=absent life kata doctor"), testing::FieldsAre(1, HasSubstr("set CXX"), ""));
}

using KataWatch = InATerminal;

TEST_F(KataWatch, JudgesEachSaveAndAnswersKeys) {
    enter("life kata watch display");
    ASSERT_TRUE(shows("Step 1 of"));
    tmux("send-keys h");
    ASSERT_TRUE(shows("Hint 1 of"));

    output_of("life kata catch-up display");
    ASSERT_TRUE(shows("Passed."));
    tmux("send-keys l");
    ASSERT_TRUE(shows("[x] display"));
    tmux("send-keys q");
    EXPECT_TRUE(shows("ready:"));
}

}  // namespace
}  // namespace life
