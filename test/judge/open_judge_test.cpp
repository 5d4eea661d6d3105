#include "judge/advice/coach.hpp"
#include "judge/mock_executor.hpp"
#include "judge/samples.hpp"
#include "support/errors.hpp"

namespace life::kata {
namespace {

using testing::AllOf;
using testing::Field;
using testing::HasSubstr;
using testing::Return;
using namespace std::string_literals;

auto IsGiven(const std::string& input) {
    return AllOf(Runs("their main"), Field(&RunRequest::input, input));
}

/// The lesson asks for a program that repeats its input. Unless a test says otherwise, the student's does.
class AnOpenJudge : public testing::Test {
protected:
    AnOpenJudge() {
        lesson.id = "echo";
        lesson.is_open = true;
        lesson.code_files = {"src/main.cpp"};
        lesson.stages = {{"", {{"One", "1", "1"}}}, {"Now letters.", {{"Letter", "a", "a"}}}};
        RunResult covering = its_test_passes();
        covering.reached_lines = {{"src/echo.cpp", 1}};
        EXPECT_CALL(executor, build_one).WillRepeatedly([](const BuildRequest& request) {
            return BuildResult{true, "", text_in(request), {{"src/echo.cpp", {{{"src/echo.cpp", 1}}}}}};
        });
        EXPECT_CALL(executor, run_one(Runs("their tests"))).WillRepeatedly(Return(covering));
        EXPECT_CALL(executor, run_one(Runs("their main"))).WillRepeatedly([](const RunRequest& request) {
            return RunResult{.output = request.input};
        });
    }

    void give_it_an_oracle_that_writes(const std::string& cases) {
        lesson.oracle = "the oracle";
        EXPECT_CALL(executor, run_one(Runs("the oracle"))).WillRepeatedly(Return(RunResult{.output = cases}));
    }

    Verdict verdict() { return LessonJudge(executor).judge(lesson, files, {}); }

    MockExecutor executor;
    Lesson lesson;
    Sources files{
        {"src/main.cpp", "their main"}, {"src/echo.cpp", "their code"}, {"test/a.cpp", "their tests"}};
};

TEST_F(AnOpenJudge, PassesAProgramThatMeetsEveryCaseAndIsCovered) {
    EXPECT_TRUE(verdict().passed());
}

TEST_F(AnOpenJudge, PlantsBugsOnlyIfTheLessonAsksAndOnlyAfterTheLight) {
    files["src/echo.cpp"] = "int f() { return 1; }";
    testing::MockFunction<void(const Verdict&)> on_light;
    EXPECT_CALL(executor, build_one(Builds("return 0"))).Times(0);
    EXPECT_FALSE(verdict().mutants);

    lesson.has_mutants = true;
    const testing::Expectation light = EXPECT_CALL(on_light, Call);
    EXPECT_CALL(executor, build_one(Builds("return 0")))
        .Times(testing::AtLeast(1))
        .After(light)
        .WillRepeatedly(built_as_text);
    EXPECT_TRUE(LessonJudge(executor).judge(lesson, files, {.on_light = on_light.AsStdFunction()}).mutants);
}

TEST_F(AnOpenJudge, GradesASmellOnlyIfTheLessonForbidsIt) {
    files["test/a.cpp"] += " ; TEST(A, B) {}";
    EXPECT_CALL(executor, parse).WillRepeatedly(Return(BuildResult{true}));

    lesson.requirements = {{"Be brief.", Forbids{"long-function"}}};
    EXPECT_TRUE(verdict().passed());
    lesson.requirements = {{"Check something.", Forbids{"no-assertion"}}};
    EXPECT_FALSE(verdict().passed());
    EXPECT_THAT(next_task(lesson, verdict()).request, HasSubstr("Check something."));
    EXPECT_THAT(next_task(lesson, verdict()).explanation.advice, HasSubstr("A.B checks nothing"));
}

TEST_F(AnOpenJudge, MeetsARequirementOnlyIfTheForbiddenCodeDoesNotCompile) {
    lesson.requirements = {{"Hide it.", MustNotCompile{"echo.secret = 1;"}}};
    EXPECT_THAT(next_task(lesson, verdict()).explanation.evidence, HasSubstr("echo.secret = 1;"));

    EXPECT_CALL(executor, build_one(Builds("echo.secret"))).WillRepeatedly(Return(BuildResult{false}));
    EXPECT_TRUE(verdict().passed());
}

TEST_F(AnOpenJudge, MeetsARequirementOnlyIfItsTestsCompileAndPass) {
    lesson.requirements = {{"Take a new kind.", MustPass{"a new kind"}}};
    EXPECT_CALL(executor, run_one(Runs("a new kind")))
        .WillOnce(Return(its_test_passes()))
        .WillOnce(Return(its_test_fails()));
    EXPECT_TRUE(verdict().passed());
    EXPECT_THAT(next_task(lesson, verdict()).explanation.evidence, HasSubstr("it is wrong"));

    EXPECT_CALL(executor, build_one(Builds("a new kind"))).WillOnce(Return(BuildResult{false, "error: no"}));
    EXPECT_FALSE(verdict().passed());
}

TEST_F(AnOpenJudge, GivesNothingForStructureWhileTheBehaviourIsWrong) {
    lesson.requirements = {{"Hide it.", MustNotCompile{"echo.secret = 1;"}}};
    lesson.weights.structure = 20;
    EXPECT_CALL(executor, build_one(Builds("echo.secret"))).WillRepeatedly(Return(BuildResult{false}));
    EXPECT_EQ(verdict().points().structure, 20);

    lesson.stages[0].cases[0].output = "something else";
    EXPECT_EQ(verdict().points().structure, 0);
}

TEST_F(AnOpenJudge, SaysThatAMockDoesNotRunTheCodeThatItStandsInFor) {
    files["test/a.cpp"] += " ; struct M : Rule { MOCK_METHOD(bool, lives, ()); };";
    EXPECT_CALL(executor, run_one(Runs("their tests"))).WillOnce(Return(its_test_passes()));

    EXPECT_THAT(next_task(lesson, verdict()).explanation.advice, HasSubstr("A mock or a fake does not run"));
}

TEST_F(AnOpenJudge, KeepsMainOutOfTheTests) {
    EXPECT_CALL(executor, build_one(AllOf(Builds("their main"), Builds("their tests")))).Times(0);

    verdict();
}

TEST_F(AnOpenJudge, ListsTheLinesThatNoTestReaches) {
    EXPECT_CALL(executor, run_one(Runs("their tests"))).WillOnce(Return(its_test_passes()));

    EXPECT_EQ(next_task(lesson, verdict()).explanation.evidence, "src/echo.cpp:1: their code");
}

TEST_F(AnOpenJudge, GivesTheRequestOfTheFirstStageThatFails) {
    EXPECT_CALL(executor, run_one(IsGiven("a"))).WillOnce(Return(RunResult{.output = "b"}));

    const NextTask task = next_task(lesson, verdict());

    EXPECT_THAT(task.request, HasSubstr("Request 1 of 1. Now letters."));
    EXPECT_THAT(task.explanation.evidence, AllOf(HasSubstr("should be: \"a\""), HasSubstr("prints: \"b\"")));
}

TEST_F(AnOpenJudge, ComparesTheExitStatusToo) {
    EXPECT_CALL(executor, run_one(IsGiven("1"))).WillOnce(Return(RunResult{.status = 3, .output = "1"}));

    EXPECT_THAT(verdict().acceptance.tests.at(0).detail, HasSubstr("should be 0, but is 3"));
}

TEST_F(AnOpenJudge, ShowsTheFirstGeneratedInputOnWhichTheProgramDiffersFromTheOracle) {
    give_it_an_oracle_that_writes("x\0x\0000\0y\0Y\0000\0z\0Z\0000\0"s);

    const Verdict reached = verdict();

    EXPECT_EQ(reached.acceptance_tally(), (Tally{2, 4}));
    EXPECT_THAT(next_task(lesson, reached).explanation.evidence, testing::EndsWith("The input is:\ny"));
}

TEST_F(AnOpenJudge, BlamesTheLessonForAnOracleThatStopsHalfWay) {
    give_it_an_oracle_that_writes("x\0"s);

    EXPECT_THAT([&] { verdict(); }, FailsWith("its oracle"));
}

TEST_F(AnOpenJudge, StopsRunningAProgramThatKeepsHanging) {
    lesson.stages[0].cases.assign(9, {"One", "1", "1"});
    EXPECT_CALL(executor, run_one(Runs("their main")))
        .Times(2)
        .WillRepeatedly(Return(RunResult{Ending::timed_out}));

    EXPECT_EQ(verdict().acceptance_tally(), (Tally{0, 10}));
}

}  // namespace
}  // namespace life::kata
