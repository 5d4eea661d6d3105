#include "judge/advice/open_coach.hpp"

#include <fmt/ranges.h>

#include "judge/advice/coach.hpp"
#include "judge/advice/test_advice.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

NextTask meet_a_case(const Lesson& lesson, const Verdict& verdict, const TestResult& test) {
    const std::string& request = lesson.stages.at(verdict.stages_done).request;
    return task_about_a_failure(
        formatted(
            "{}The case {} on your program. Write a test of your own that shows why, and then fix the code.",
            request.empty() ? ""
                            : formatted("Request {} of {}. {}\n\n", verdict.stages_done,
                                        lesson.stages.size() - 1, request),
            describe(test)),
        test.outcome == Outcome::failed ? Explanation{test.detail}
                                        : explain_test(test, AtFault::code, verdict.files));
}

NextTask task_without_hints(const Lesson& lesson, const Verdict& verdict, const Design& design) {
    if (const TestResult* test = verdict.own.first_not_passed()) {
        return task_about_a_failure(
            describe(*test) +
                " on your code. If it asks for something new, write just enough to make it pass. If it "
                "records what the code does, copy the real answer into it. If it passed before, undo your "
                "last change.",
            explain_test(*test, AtFault::unknown, verdict.files));
    }
    if (!verdict.obstacle.empty()) {
        return {verdict.obstacle};
    }
    if (!verdict.acceptance_errors.empty()) {
        return {"Your tests build, but the program does not. The first error is:",
                explain_errors(verdict.acceptance_errors, lesson, verdict)};
    }
    const TestResult* example = verdict.acceptance.first_not_passed();
    if (example != nullptr && !verdict.own.tests.empty()) {
        return meet_a_case(lesson, verdict, *example);
    }
    if (example == nullptr && !design.faults.empty()) {
        return {formatted("{}", fmt::join(design.faults, "\n\n"))};
    }
    if (verdict.own.tests.empty()) {
        return {formatted("Read the lesson's README.md, and write a first test in {}/{}.", lesson.id,
                          lesson.test_file)};
    }
    const Explanation unreached{formatted("{}", fmt::join(design.unreached, "\n")),
                                "Coverage shows only that a line ran. It does not judge your assertions."};
    if (design.credit() < 1) {
        return {"No test reaches these lines. Write tests for what they do:", unreached};
    }
    const std::string onward =
        lesson.kind == LessonKind::handout
            ? "On submission your program will meet more cases. Hand in with: life kata pack " + lesson.id
            : "If you have not yet, and it applies to your code: " + lesson.refactoring;
    return {"Passed. Review your design by the text's closing questions. " + onward +
                (design.unreached.empty() ? "" : "\n\nNo test reaches these lines:"),
            unreached};
}

}  // namespace

NextTask next_open_task(const Lesson& lesson, const Verdict& verdict, const Design& design) {
    NextTask task = task_without_hints(lesson, verdict, design);
    task.key = "design";
    task.hints = lesson.hints;
    return task;
}

}  // namespace life::kata
