#include "judge/reporting/line_marks.hpp"

#include "judge/advice/build_advice.hpp"
#include "judge/advice/coach.hpp"
#include "judge/advice/compiler_message.hpp"
#include "judge/advice/mutant_advice.hpp"
#include "judge/advice/test_advice.hpp"

namespace life::kata {
namespace {

using LineMarks = std::vector<LineMark>;

void mark_messages(const Lesson& lesson, const Verdict& verdict, LineMarks& marks) {
    const std::string& errors =
        verdict.build_errors.empty() ? verdict.acceptance_errors : verdict.build_errors;
    if (const auto error = first_message(errors, {"error:"}); error && error->line) {
        marks.push_back({*error->line, "error", explain_errors(errors, lesson, verdict).text()});
    }
    if (const auto warning = first_message(verdict.warnings, {"warning:"}); warning && warning->line) {
        marks.push_back({*warning->line, "warning", explain_warning(verdict.warnings).text()});
    }
}

SourceLine line_that_ended(const TestResult& test) {
    if (test.crash && !test.crash->stack.empty()) {
        return test.crash->stack.front();
    }
    return test.failed_lines.empty() || test.failed_lines.front().path.empty() ? test.definition
                                                                               : test.failed_lines.front();
}

void mark_failures(const Verdict& verdict, LineMarks& marks) {
    for (const TestResult& test : verdict.own.tests) {
        if (!test.passed() && test.outcome != Outcome::not_run) {
            marks.push_back(
                {line_that_ended(test), "failure",
                 describe(test) + ".\n" + explain_test(test, AtFault::unknown, verdict.files).text()});
        }
    }
}

}  // namespace

std::vector<LineMark> marks_on(const Lesson& lesson, const Verdict& verdict) {
    LineMarks marks;
    mark_messages(lesson, verdict, marks);
    mark_failures(verdict, marks);
    if (verdict.design && verdict.light() == Light::green) {
        for (const auto& [line, text] : verdict.design->unreached) {
            marks.push_back({line, "unreached", "No test reaches this line."});
        }
    }
    for (const Survivor& survivor : verdict.mutants.value_or(MutationScore()).survivors) {
        marks.push_back({line_of(survivor.mutant, verdict.files), "mutant",
                         "Your tests still pass with this edit.\n" + evidence_of(survivor, verdict.files)});
    }
    std::erase_if(marks, [&](const LineMark& mark) { return !verdict.files.contains(mark.place.path); });
    return marks;
}

}  // namespace life::kata
