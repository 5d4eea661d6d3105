#include "judge/advice/coach.hpp"

#include "judge/samples.hpp"

namespace life::kata {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// The coach is a function of values, so these tests need no mock: each changes one thing in a passing
/// verdict.
class TheCoach : public testing::Test {
protected:
    NextTask task() const { return next_task(lesson, verdict); }

    /// The test is this code, and fails at these lines of it, on any version.
    void write_a_wrong_test(const std::string& code, const std::vector<int>& lines,
                            const std::string& message) {
        verdict.files[lesson.test_file] = code;
        verdict.own = run_that(Outcome::failed, message);
        for (const int line : lines) {
            verdict.own.tests[0].failed_lines.push_back({lesson.test_file, line});
        }
        verdict.on_variants.assign(2, verdict.own);
    }

    void crash_in(const std::string& code, CrashCause cause, int line) {
        verdict.files["src/sum.cpp"] = code;
        verdict.own = run_that(Outcome::crashed);
        verdict.own.tests[0].crash = Crash{"", cause, {{"src/sum.cpp", line}}};
    }

    Lesson lesson = sample_lesson();
    Verdict verdict = passing_verdict();
    const std::string too_often = "Mock function called more times than expected";
    const std::string never_called = "Actual: never called - unsatisfied and active";
    const std::string no_return = "src/sum.cpp:2:1: warning: control reaches end [-Wreturn-type]";
};

TEST_F(TheCoach, AsksForARefactoringOncePassed) {
    EXPECT_THAT(task().request, HasSubstr("refactor"));
}

TEST_F(TheCoach, AsksForTheStepOfTheFirstMissedBug) {
    verdict.on_bugs[1] = run_that(Outcome::passed);

    EXPECT_THAT(task().request, HasSubstr("Step 2 of 2"));
    EXPECT_THAT(task().hints, ElementsAre("test hint 2", "bug hint 2"));
}

TEST_F(TheCoach, AsksFirstForATestThatRejectsCorrectCodeToBeLoosened) {
    verdict.on_variants[1] = verdict.own = run_that(Outcome::failed);

    EXPECT_THAT(task().request, HasSubstr("The order is open."));
    EXPECT_EQ(task().explanation.evidence, "the detail");
}

TEST_F(TheCoach, AsksForCodeOnRedAndLeavesAcceptanceUntilLast) {
    verdict.acceptance = verdict.own = run_that(Outcome::failed);
    verdict.on_bugs[1] = run_that(Outcome::passed);
    EXPECT_THAT(task().hints, ElementsAre("Step 1: code hint 1"));

    verdict.own = run_that(Outcome::passed);
    EXPECT_THAT(task().request, HasSubstr("Write a test"));

    verdict.on_bugs[1] = run_that(Outcome::failed);
    EXPECT_THAT(task().request, HasSubstr("acceptance"));
}

TEST_F(TheCoach, GivesHintsInTurnAndSaysWhenThereIsNone) {
    const NextTask two_hints{.request = "", .hints = {"first", "second"}};

    EXPECT_EQ(hint_for(two_hints, 0), "Hint 1 of 2. first");
    EXPECT_EQ(hint_for(two_hints, 5), "Hint 2 of 2. second");
    EXPECT_THAT(hint_for(task(), 0), StartsWith("There is no hint"));
}

TEST_F(TheCoach, BlamesTheCodeWhenAValidTestCountsTooManyCalls) {
    verdict.own = run_that(Outcome::failed, too_often);

    EXPECT_THAT(task().request, HasSubstr("the code is wrong"));
    EXPECT_THAT(task().explanation.advice, AllOf(HasSubstr("once too often"), Not(HasSubstr("AnyNumber"))));
}

TEST_F(TheCoach, BlamesTheTestWhenCorrectCodeMakesTooManyCallsForIt) {
    write_a_wrong_test("", {}, too_often);

    EXPECT_THAT(task().explanation.advice, HasSubstr("AnyNumber"));
}

TEST_F(TheCoach, GivesBothPossibilitiesWhenItCouldNotTryTheTest) {
    verdict.own = run_that(Outcome::failed, too_often);
    verdict.on_variants = verdict.on_bugs = {};
    lesson.steps.clear();  // As in a hand-out.

    EXPECT_THAT(task().explanation.advice, AllOf(HasSubstr("once too often"), HasSubstr("AnyNumber")));
}

TEST_F(TheCoach, SaysThatTheNewestExpectationHidesTheOthers) {
    write_a_wrong_test(
        "TEST(T, One) {\nEXPECT_CALL(source, ask(\"x\"));\nEXPECT_CALL(source, ask(testing::_));\n}", {2},
        never_called);

    EXPECT_THAT(task().explanation.advice, HasSubstr("the newest, at line 3, hides the others"));
}

TEST_F(TheCoach, SeesNoHidingAmongExpectationsThatDifferOrAreInSequence) {
    for (const char* second_line : {"EXPECT_CALL(source, ask(\"y\"));", "EXPECT_CALL(other, ask(_));",
                                    "EXPECT_CALL(source, ask(_)); InSequence s;"}) {
        write_a_wrong_test(
            std::string("TEST(T, One) {\nEXPECT_CALL(source, ask(\"x\"));\n") + second_line + "}", {2},
            never_called);

        EXPECT_THAT(task().explanation.advice, HasSubstr("never made")) << second_line;
    }
}

TEST_F(TheCoach, PutsAMissingReturnBeforeTheFailureThatItCauses) {
    verdict.files["src/sum.cpp"] = "int sum(int a) {\n}";
    verdict.warnings = "src/sum.cpp:1:1: warning: something else\n" + no_return;
    verdict.own = run_that(Outcome::failed);

    EXPECT_THAT(task().request, StartsWith("A return is missing. sum() can reach its end, at src/sum.cpp:2"));
}

TEST_F(TheCoach, RejectsNoWorkForAWarning) {
    verdict.warnings = no_return;

    EXPECT_THAT(task().request, StartsWith("Passed."));
    EXPECT_EQ(task().explanation.evidence, no_return);
}

TEST_F(TheCoach, NamesAMainThatRunsInPlaceOfTheTests) {
    verdict.files["src/sum.cpp"] = "// main() {}\nauto main() -> int {}";
    verdict.own = {{{outside_any_test, Outcome::exited}}};

    EXPECT_THAT(task().explanation.advice, StartsWith("src/sum.cpp:2 defines main()"));
}

TEST_F(TheCoach, GivesTheLineAndTheCauseOfACrash) {
    crash_in("int f() {\n  return 1 / zero;\n}", CrashCause::division_by_zero, 2);

    EXPECT_THAT(task().explanation.evidence, StartsWith("It stopped at src/sum.cpp:2: return 1 / zero;"));
    EXPECT_THAT(task().explanation.advice, HasSubstr("divided by zero"));
}

TEST_F(TheCoach, SeesAPointerThatWasMovedFrom) {
    crash_in("void f() {\ntake(std::move(p));\np->go();\n}", CrashCause::null_pointer, 3);

    EXPECT_THAT(task().explanation.advice, HasSubstr("std::move(p) at line 2"));
}

TEST_F(TheCoach, SeesAContainerThatChangesInItsOwnLoop) {
    crash_in("void f() {\nfor (const std::string& s : cells_)\nif (s.empty()) cells_.erase(it);\n}",
             CrashCause::out_of_bounds, 3);

    EXPECT_THAT(task().explanation.advice, HasSubstr("range-for at src/sum.cpp:2 changes cells_"));
}

TEST_F(TheCoach, ShowsTheFailingAcceptanceTestInPlaceOfItsFileName) {
    lesson.acceptance = "void check() {\n  EXPECT(1);\n}\nTEST(T, Other) {}\nTEST(T, One) {\n  check();\n}\n";
    verdict.acceptance = run_that(Outcome::failed, "test/acceptance.cpp:2: it is wrong");
    verdict.acceptance.tests[0].definition = {acceptance_unit, 5};
    verdict.acceptance.tests[0].failed_lines = {{acceptance_unit, 2}};

    EXPECT_EQ(task().explanation.evidence, "our test: it is wrong");
    EXPECT_EQ(task().listing,
              "  TEST(T, One) {\n    check();\n  }\n\n  void check() {\n>   EXPECT(1);\n  }\n");
}

TEST_F(TheCoach, CitesTheLibraryOnlyWhereTheStudentCanReadIt) {
    lesson.library = {{"include/life/cell.hpp", ""}, {"src/board.cpp", ""}};

    verdict.build_errors = "include/life/cell.hpp:7:2: error: no";
    EXPECT_EQ(task().explanation.evidence, "../life-headers/life/cell.hpp:7:2: error: no");

    verdict.build_errors = "src/board.cpp:7:2: error: no";
    EXPECT_EQ(task().explanation.evidence, "our code for board: error: no");
}

}  // namespace
}  // namespace life::kata
