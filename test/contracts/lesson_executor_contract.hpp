#pragma once

#include <gmock/gmock.h>

#include "judge/execution/test_runner.hpp"
#include "judge/sources/switched_code.hpp"

namespace life::kata {

/// What the judge may rely on in any back end. `BackEnd` has a member `executor`.
template <class BackEnd>
class LessonExecutorContract : public testing::Test {
protected:
    static BuildRequest program(const std::string& body, BuildMode mode = BuildMode::plain) {
        return {{{"src/main.cpp", "#include <cstdio>\n#include <cstdlib>\nint main() {\n" + body + "\n}\n"}},
                {"src/main.cpp"},
                Product::program,
                mode};
    }

    /// Tests of `int answer()`, which has this body.
    static BuildRequest tests(const std::string& text, const std::string& body = "return 42;") {
        return {{{"test/a.cpp", "#include <gtest/gtest.h>\nint answer();\n" + text},
                 {"src/answer.cpp", "int answer() {\n" + body + "\n}\n"}},
                {"test/a.cpp", "src/answer.cpp"}};
    }

    ProgramId built(const BuildRequest& request) {
        const BuildResult result = build_one(executor, request);
        EXPECT_TRUE(result.succeeded) << result.messages;
        return result.program;
    }

    RunResult run(const RunRequest& request) { return executor.run({request}).at(0); }

    std::vector<Outcome> outcomes_of(const RunRequest& request) {
        const TestRun results = run_tests(executor, {request}).at(0);
        std::vector<Outcome> outcomes(results.tests.size());
        std::ranges::transform(results.tests, outcomes.begin(), &TestResult::outcome);
        return outcomes;
    }

    BackEnd back_end;
    LessonExecutor& executor = back_end.executor;
    const std::string good_and_bad =
        "TEST(A, Bad) { EXPECT_EQ(answer(), 0); }\nTEST(A, Good) { EXPECT_EQ(answer(), 42); }";
};

TYPED_TEST_SUITE_P(LessonExecutorContract);

TYPED_TEST_P(LessonExecutorContract, GivesAProgramItsInputAndReportsItsOutputAndStatus) {
    const ProgramId echo =
        this->built(this->program(R"(std::putchar(std::getchar()); std::fputs("noise", stderr); return 3;)"));

    const std::vector<RunResult> runs =
        this->executor.run({{.program = echo, .input = "a"}, {.program = echo, .input = "b"}});

    EXPECT_EQ(runs.at(0).output + runs.at(1).output, "ab");
    EXPECT_EQ(runs.at(0).ending, Ending::exited);
    EXPECT_EQ(runs.at(0).status, 3);
}

TYPED_TEST_P(LessonExecutorContract, ReportsEachBuildOfABatchByItselfAndNamesSourcesByTheirPaths) {
    BuildRequest twice = this->program("");
    twice.sources["src/a copy.cc"] = twice.sources.at("src/main.cpp");
    twice.units.emplace_back("src/a copy.cc");
    std::pair<std::size_t, std::size_t> progress;

    const std::vector<BuildResult> results =
        this->executor.build({this->program("nonsense"), this->program("int x; if (x = 1) {}"), twice},
                             [&](std::size_t done, std::size_t total) {
                                 progress = {done, total};
                             });

    using testing::HasSubstr;
    EXPECT_THAT(results.at(0),
                testing::FieldsAre(false, HasSubstr("src/main.cpp:4:"), testing::_, testing::_));
    EXPECT_THAT(results.at(1), testing::FieldsAre(true, HasSubstr("warning"), testing::_, testing::_));
    EXPECT_THAT(
        results.at(2),
        testing::FieldsAre(false, testing::AllOf(HasSubstr("src/main.cpp"), HasSubstr("src/a copy.cc")),
                           testing::_, testing::_));
    EXPECT_TRUE(progress.first > 0 && progress.first == progress.second);
}

TYPED_TEST_P(LessonExecutorContract, TakesOneViewOfCodeOnWhichCompilersDiffer) {
    const auto builds = [&](const char* body) {
        return build_one(this->executor, this->program(body)).succeeded;
    };

    EXPECT_TRUE(builds("long wide = 1; int narrow{wide};"));
    EXPECT_FALSE(builds("struct { int x, y; } place{.y = 1, .x = 2};"));
}

TYPED_TEST_P(LessonExecutorContract, LetsAProgramReplaceAFunctionOfTheCLibrary) {
    BuildRequest request = this->program("std::srand(1); return std::rand();");
    request.sources[request.units.emplace_back("src/fixed.cpp")] = R"(extern "C" int rand() { return 7; })";

    EXPECT_EQ(this->run({this->built(request)}).status, 7);
}

TYPED_TEST_P(LessonExecutorContract, FindsAnIncludeOfAnyNameAndNeedsNoMainToCompile) {
    const Sources sources{{"src/a.cpp", "#include \"more.tpp\"\n#include <b.hpp>\nint a = b + more;"},
                          {"src/more.tpp", "int more;"},
                          {"include/b.hpp", "extern int b;"}};

    EXPECT_TRUE(build_one(this->executor, {sources, {"src/a.cpp"}, Product::nothing}).succeeded);
}

TYPED_TEST_P(LessonExecutorContract, DoesNotLetGoogleTestSupplyWhatAnEarlierHeaderLacks) {
    const Sources sources{{"test/a.cpp", "#include \"a.hpp\"\n#include <gtest/gtest.h>\n"},
                          {"include/a.hpp", "std::vector<int> f();"}};

    EXPECT_THAT(build_one(this->executor, {sources, {"test/a.cpp"}}).messages,
                testing::HasSubstr("a.hpp:1:"));
}

TYPED_TEST_P(LessonExecutorContract, RunsTheSameTestsOnTheCodeOfEachRequest) {
    const std::vector<BuildResult> versions =
        this->executor.build({this->tests(this->good_and_bad), this->tests(this->good_and_bad, "return 0;"),
                              this->tests(this->good_and_bad, "no")},
                             [](auto...) {});

    EXPECT_THAT(this->outcomes_of({versions.at(0).program}),
                testing::ElementsAre(Outcome::failed, Outcome::passed));
    EXPECT_THAT(this->outcomes_of({versions.at(1).program}),
                testing::ElementsAre(Outcome::passed, Outcome::failed));
    EXPECT_FALSE(versions.at(2).succeeded);
}

TYPED_TEST_P(LessonExecutorContract, RunsTheVersionOfSwitchedCodeThatIsAskedFor) {
    BuildRequest request = this->tests(this->good_and_bad);
    SwitchedCode code(request.sources.at("src/answer.cpp"));
    code.add(4'000'000'000, "int answer() { return 0; }\n");
    request.sources["src/answer.cpp"] = code.text();
    request.sources[request.units.emplace_back("switch.cpp")] = switch_code();
    const ProgramId both = this->built(request);

    EXPECT_THAT(this->outcomes_of({both}), testing::ElementsAre(Outcome::failed, Outcome::passed));
    EXPECT_THAT(this->outcomes_of({.program = both, .version = 4'000'000'000}),
                testing::ElementsAre(Outcome::passed, Outcome::failed));
}

TYPED_TEST_P(LessonExecutorContract, RunsOnlyTheTestsThatAreSelected) {
    const ProgramId both = this->built(this->tests(this->good_and_bad));

    EXPECT_THAT(this->outcomes_of({both, {}, {.only = {"A.Good"}}}),
                testing::ElementsAre(Outcome::skipped, Outcome::passed));
    EXPECT_THAT(this->outcomes_of({both, {}, {.left_out = {"A.Good"}}}),
                testing::ElementsAre(Outcome::failed, Outcome::skipped));
    EXPECT_THAT(this->outcomes_of({both, {}, {.stops_at_first_failure = true}}),
                testing::ElementsAre(Outcome::failed, Outcome::not_run));
}

TYPED_TEST_P(LessonExecutorContract, LogsWhereATestIsAndWhereItFails) {
    const TestResult bad =
        run_tests(this->executor, {{this->built(this->tests(this->good_and_bad))}}).at(0).tests.at(0);

    EXPECT_EQ(to_string(bad.definition), "test/a.cpp:3");
    EXPECT_THAT(bad.detail, testing::StartsWith("test/a.cpp:3: Expected equality of these values:\n"));
}

TYPED_TEST_P(LessonExecutorContract, LogsAFailureOutsideAnyTest) {
    for (
        const char* text :
        {R"(struct A : testing::Test { static void SetUpTestSuite() { FAIL() << "no data"; } }; TEST_F(A, B) {})",
         R"(const int early = [] { ADD_FAILURE() << "no data"; return 0; }(); TEST(A, B) {})"}) {
        const TestResult first =
            run_tests(this->executor, {{this->built(this->tests(text))}}).at(0).tests.at(0);

        EXPECT_EQ(first.name, outside_any_test);
        EXPECT_THAT(first.detail, testing::HasSubstr("no data"));
    }
}

TYPED_TEST_P(LessonExecutorContract, SurvivesEveryWayInWhichATestCanEnd) {
    const ProgramId all = this->built(this->tests(R"(
        TEST(A, Crashes) { std::abort(); }
        TEST(A, Throws) { throw 1; }
        TEST(A, Exits) { std::exit(0); }
        TEST(A, Loops) { for (volatile bool ever = true; ever;) {} }
        TEST(A, Floods) { for (;;) { std::puts("again and again and again"); } }
        TEST(A, EatsMemory) { for (char* volatile block = nullptr;; block = new char[100000000]) {} }
        TEST(A, Skips) { GTEST_SKIP(); }
        TEST(A, Passes) {})"));

    EXPECT_THAT(
        this->outcomes_of({all, {.cpu_seconds = 1}}),
        testing::ElementsAre(Outcome::crashed, Outcome::threw, Outcome::exited, Outcome::hung,
                             Outcome::flooded, Outcome::out_of_memory, Outcome::skipped, Outcome::passed));
}

TYPED_TEST_P(LessonExecutorContract, GivesEveryErrorWhenAsked) {
    const BuildResult result = build_one(
        this->executor,
        {this->program("one;\ntwo;").sources, {"src/main.cpp"}, Product::nothing, BuildMode::every_error});

    EXPECT_THAT(result.messages, testing::ContainsRegex("main.cpp:4:.*main.cpp:5:"));
}

TYPED_TEST_P(LessonExecutorContract, GivesTheSameGarbageInEveryRun) {
    const ProgramId garbage = this->built(this->program(R"(long unset[64]; long* heap = new long[64];
        for (int index = 0; index < 64; ++index) { std::printf("%ld %ld ", unset[index], heap[index]); })"));

    EXPECT_EQ(this->run({garbage}).output, this->run({garbage}).output);
}

TYPED_TEST_P(LessonExecutorContract, StartsEachRunAfresh) {
    const ProgramId marker =
        this->built(this->program(R"(return std::fopen("mark", "r") ? 1 : (std::fopen("mark", "w"), 0);)"));

    EXPECT_EQ(this->run({marker}).status + this->run({marker}).status, 0);
}

TYPED_TEST_P(LessonExecutorContract, DescribesAProgramsLinesAndWhatItUses) {
    const BuildResult result =
        build_one(this->executor, this->program("// A comment.\nstd::puts(\"\");", BuildMode::coverage));

    const CompiledUnit& unit = result.units.at("src/main.cpp");
    EXPECT_FALSE(unit.executable_lines.contains({"src/main.cpp", 4}));
    EXPECT_TRUE(unit.executable_lines.contains({"src/main.cpp", 5}));
    EXPECT_THAT(unit.external_names, testing::Contains("puts"));
}

TYPED_TEST_P(LessonExecutorContract, SaysWhichLinesTheTestsReach) {
    BuildRequest request =
        this->tests(this->good_and_bad, "static int calls = 0; if (++calls > 9) {\nreturn 0;\n}\nreturn 42;");
    request.mode = BuildMode::coverage;

    const std::set<SourceLine> reached = this->run({this->built(request)}).reached_lines;

    EXPECT_FALSE(reached.contains({"src/answer.cpp", 3}));
    EXPECT_TRUE(reached.contains({"src/answer.cpp", 5}));
}

TYPED_TEST_P(LessonExecutorContract, SaysWhereAndWhyAProgramCrashesWhenAskedToDiagnose) {
    const RunResult crash =
        this->run({this->built(this->program("int* none = nullptr;\nreturn *none;", BuildMode::diagnosis))});

    EXPECT_EQ(crash.ending, Ending::crashed);
    EXPECT_EQ(crash.crash.cause, CrashCause::null_pointer);
    EXPECT_THAT(crash.crash.stack, testing::ElementsAre(SourceLine{"src/main.cpp", 5}));
}

TYPED_TEST_P(LessonExecutorContract, ReturnsTheReplyOfASearch) {
    const ProgramId search = this->built(
        this->tests(R"(TEST(A, B) { std::fputs("0\n", std::fopen(std::getenv("KATA_SPAR"), "w")); })"));

    EXPECT_EQ(this->run({.program = search, .is_search = true}).reply, "0\n");
}

REGISTER_TYPED_TEST_SUITE_P(
    LessonExecutorContract, GivesAProgramItsInputAndReportsItsOutputAndStatus,
    ReportsEachBuildOfABatchByItselfAndNamesSourcesByTheirPaths, TakesOneViewOfCodeOnWhichCompilersDiffer,
    LetsAProgramReplaceAFunctionOfTheCLibrary, FindsAnIncludeOfAnyNameAndNeedsNoMainToCompile,
    DoesNotLetGoogleTestSupplyWhatAnEarlierHeaderLacks, RunsTheSameTestsOnTheCodeOfEachRequest,
    RunsTheVersionOfSwitchedCodeThatIsAskedFor, RunsOnlyTheTestsThatAreSelected,
    LogsWhereATestIsAndWhereItFails, LogsAFailureOutsideAnyTest, SurvivesEveryWayInWhichATestCanEnd,
    GivesEveryErrorWhenAsked, GivesTheSameGarbageInEveryRun, StartsEachRunAfresh,
    DescribesAProgramsLinesAndWhatItUses, SaysWhichLinesTheTestsReach,
    SaysWhereAndWhyAProgramCrashesWhenAskedToDiagnose, ReturnsTheReplyOfASearch);

}  // namespace life::kata
