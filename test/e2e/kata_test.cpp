#include "e2e/terminal_driver.hpp"

namespace life {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string code = "my-katas/display/src/display.cpp";
const std::string header = "my-katas/display/include/life/display.hpp";
const std::string tests = "my-katas/display/test/display_test.cpp";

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

TEST_F(Kata, GivesNothingForACrashWithNoAssertion) {
    EXPECT_THAT(verdict_on_tests(R"(
        struct Blind : Screen { void write_line(const std::string&) override {} void flush() override {} };
        TEST(A, B) { Blind screen; PlainStyle plain; Display(screen, plain).show("", Area::of({1, 1}), {{7, 7}}); })"),
                AllOf(HasSubstr("earn nothing"), HasSubstr("25 of 100")));
}

TEST_F(Kata, NamesTheExpectationThatRejectsCorrectCode) {
    change(tests, "flush()).Times(testing::AnyNumber());", "flush()).Times(0);");

    EXPECT_THAT(failing_verdict(),
                AllOf(testing::StartsWith("GREEN  display: A first mock  [not passed yet]\n"),
                      HasSubstr("Loosen a test"), HasSubstr("flush()")));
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

TEST_F(Kata, GivesTheLineAndTheCauseOfACrashInATest) {
    EXPECT_THAT(
        verdict_on_tests(R"(#include "life/block_style.hpp"
        struct Blind : Screen { void write_line(const std::string&) override {} void flush() override {} };
        TEST(A, B) {
            Blind screen;
            auto style = std::make_unique<BlockStyle>();
            Display display(screen, *style);
            style.reset();
            display.show("", Area::of({1, 1}), {});
        })"),
        AllOf(HasSubstr("It stopped at test/display_test.cpp:11"), HasSubstr("after it had been freed")));
}

TEST_F(Kata, PlaysTheGameOnTheStudentsClasses) {
    change(code, "= 'O';", "= '@';");

    EXPECT_EQ(output_of("life kata play", "dead\n2x1\n0 0\n\n0\n"), "Generation 0:\n@.\n\n");
    EXPECT_THAT(output_of("life kata run display"), HasSubstr("@@@"));
}

TEST_F(Kata, PlaysTheGameByTheStudentsRules) {
    folder.write(
        "my-katas/rules/src/conway.cpp",
        "#include \"life/conway.hpp\"\nlife::State life::next_state(State, int) { return State::alive; }\n");

    EXPECT_THAT(output_of("life kata play", "dead\n2x1\n0 0\n\n1\n"), HasSubstr("Generation 1:\nOO\n"));
}

TEST_F(Kata, VerifyFindsABugThatNoTestCatches) {
    output_of(R"(cp -r "$LIFE_SOURCE/docs/lessons/display" mine)");
    change("mine/lesson.toml", "replace = \"picture_of(window, live)\"",
           "replace = \"style_.draw(picture_of(window, live))\"");

    EXPECT_THAT(shell("life kata verify mine"),
                testing::FieldsAre(1, HasSubstr("miss the bug 'the style is ignored'"), ""));
}

TEST_F(Kata, LetsTheStudentReadTheLibrarysHeadersButKeepsThemOutOfGit) {
    EXPECT_THAT(folder.read("my-katas/life-headers/life/cell.hpp"), HasSubstr("struct Position"));
    EXPECT_THAT(output_of("git -C my-katas status --short"), testing::Not(HasSubstr("life-headers")));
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
