#include "kata/judging/open_judge.hpp"

#include <sstream>

#include "kata/compiling/diagnostics.hpp"
#include "kata/judging/case_runner.hpp"
#include "kata/judging/test_checks.hpp"
#include "life/error.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

const std::string main_unit = "src/main.cpp";

/// The tests come first, so that theirs is the error that is shown.
std::vector<std::string> tested_units(const Sources& student) {
    std::vector<std::string> units = units_under(student, "test/");
    for (const std::string& unit : units_under(student, "src/")) {
        if (unit != main_unit) {
            units.push_back(unit);
        }
    }
    return units;
}

}  // namespace

Verdict OpenJudge::judge(const Lesson& lesson, const Sources& student, const Judging& judging) {
    Verdict verdict = blank_verdict(lesson);
    verdict.file_problem = missing_file_message(lesson, student) + stray_include_message(lesson, student);
    if (!verdict.file_problem.empty()) {
        judging.on_light(verdict);
        return verdict;
    }
    Coverage::Objects objects;
    const auto build = [&](const std::vector<std::string>& units, std::string& problem,
                           const auto& link) -> std::optional<Built> {
        try {
            const Built program = link(units);
            for (const std::string& unit : units) {
                objects[unit] = builder_.object(student, unit, Flavour::covered);
            }
            return program;
        } catch (const BuildFailure& failure) {
            problem = explain_build_failure(failure.what());
            return std::nullopt;
        }
    };
    const auto tests = build(tested_units(student), verdict.build_problem, [&](const auto& units) {
        return builder_.tests(student, units, Flavour::covered);
    });
    judging.on_progress(1, 4);
    const auto program =
        build(units_under(student, "src/"), verdict.acceptance_problem,
              [&](const auto& units) { return builder_.program(student, units, Flavour::covered); });
    judging.on_progress(2, 4);

    const Coverage coverage(runner_.processes(), builder_.gcov(), student, objects);
    if (tests) {
        verdict.warning = explain_warning(tests->warnings);
        verdict.own = runner_.run(coverage.counting(tests->file));
        verdict.obstacle = obstacle_message(lesson, student);
    }
    judging.on_light(verdict);
    if (program) {
        judge_cases(lesson, *program, verdict);
        judging.on_progress(3, 4);
        std::map<std::string, std::vector<std::string>> needs;
        for (const std::string& unit : units_under(student, "src/")) {
            needs[unit] = needs_of(objects.at(unit));
        }
        verdict.design = design_of(code_in(student), coverage.lines(), needs);
    }
    return verdict;
}

void OpenJudge::judge_cases(const Lesson& lesson, const Built& program, Verdict& verdict) {
    auto result = verdict.acceptance.tests.begin();
    int hangs = 0;
    for (const Stage& stage : lesson.stages) {
        for (const Case& example : stage.cases) {
            if (hangs < 2) {
                *result = run_case(runner_.processes(), runner_.limits(), program.file, example);
            }
            hangs += (result++)->outcome == Outcome::hung ? 1 : 0;
        }
        if (std::all_of(verdict.acceptance.tests.begin(), result, std::mem_fn(&TestResult::passed))) {
            ++verdict.stages_done;
        }
    }
}

std::vector<std::string> OpenJudge::needs_of(const Built& object) {
    const ProcessResult listing =
        runner_.processes().run({.words = {"nm", "-u", "-C", object.file}, .inputs = {object.file}});
    if (!listing.succeeded()) {
        throw Error("an open lesson needs the program nm: install binutils");
    }
    std::vector<std::string> names;
    std::istringstream lines(listing.output);
    for (std::string kind, name; lines >> kind && std::getline(lines, name);) {
        names.emplace_back(trimmed(name));
    }
    return names;
}

}  // namespace life::kata
