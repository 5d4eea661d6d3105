#pragma once

#include <gmock/gmock.h>

#include "judge/judging/judge.hpp"

namespace life::kata {

/// A lesson of two steps, each with one bug, and one variant. Its sources are only ever read as text.
inline Lesson sample_lesson(const std::string& id = "sum") {
    Lesson lesson;
    lesson.id = id;
    lesson.text = "the text";
    lesson.test_file = "test/sum_test.cpp";
    lesson.code_files = {"src/sum.cpp", "include/sum.hpp"};
    lesson.steps = {{"it adds.", "test hint 1", "code hint 1"},
                    {"it carries.", "test hint 2", "code hint 2"}};
    lesson.bugs = {{{"subtracts", "src/sum.cpp", {{"+", "-"}}}, 0, {"bug hint 1"}},
                   {{"multiplies", "src/sum.cpp", {{"+", "*"}}}, 1, {"bug hint 2"}}};
    lesson.variants = {{{"the other way round", "src/sum.cpp", {{"a + b", "b + a"}}}, "The order is open."}};
    lesson.solution = {{"include/sum.hpp", "our header"},
                       {"src/sum.cpp", "#include \"sum.hpp\"\nour code: a + b"},
                       {lesson.test_file, "#include \"sum.hpp\"\nour tests"}};
    lesson.starter = overlaid(lesson.solution, {{"src/sum.cpp", "no code"}, {lesson.test_file, "no tests"}});
    lesson.acceptance = "#include \"sum.hpp\"";
    return lesson;
}

/// A run of the one test T.One.
inline TestRun run_that(Outcome outcome, const std::string& detail = "the detail") {
    return {{{"T.One", outcome, outcome == Outcome::passed ? "" : detail, outcome == Outcome::failed}}};
}

/// The verdict on the sample lesson's solution.
inline Verdict passing_verdict(const Lesson& lesson = sample_lesson()) {
    Verdict verdict = blank_verdict(lesson);
    verdict.files = lesson.solution;
    verdict.own = verdict.acceptance = run_that(Outcome::passed);
    verdict.on_variants.assign(2, run_that(Outcome::passed));
    verdict.on_bugs.assign(2, run_that(Outcome::failed));
    return verdict;
}

class MockJudge : public Judge {
public:
    MOCK_METHOD(Verdict, judge, (const Lesson& lesson, const Sources& files, const JudgeOptions& options),
                (override));
};

}  // namespace life::kata
