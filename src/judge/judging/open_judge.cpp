#include "judge/judging/open_judge.hpp"

#include <algorithm>
#include <cstdlib>

#include "judge/advice/build_advice.hpp"
#include "judge/execution/test_runner.hpp"
#include "judge/judging/diagnosis.hpp"
#include "judge/judging/programs.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

/// A file that no build takes in is no part of the design.
Design design_in(const Verdict& verdict, const BuildResult& program) {
    Sources code = code_in(verdict.files);
    for (const std::string& path : verdict.unused_files) {
        code.erase(path);
    }
    return design_of(code, program.units, verdict.own.reached_lines);
}

}  // namespace

void OpenJudge::complete(Verdict& verdict) {
    if (!verdict.file_problem.empty()) {
        options_.on_light(verdict);
        return;
    }
    judge_own_tests(verdict);
    options_.on_light(verdict);

    std::vector<BuildRequest> batch{whole_program(verdict.files, BuildMode::coverage)};
    if (lesson_.oracle) {
        batch.push_back(whole_program({{"src/oracle.cpp", *lesson_.oracle}}, BuildMode::plain));
    }
    const std::vector<BuildResult> built = executor_.build(batch, options_.on_progress);
    if (lesson_.oracle && !built.at(1).succeeded) {
        throw Error(formatted("lesson {}: its oracle does not build: {}", lesson_.id,
                              explain_build_failure(built[1].messages, batch[1].sources).text()));
    }
    CaseRunner runner(executor_, built.at(0).program, limits_);
    if (built[0].succeeded) {
        verdict.warnings += built[0].messages;
        judge_cases(runner, lesson_.oracle ? std::optional(built[1].program) : std::nullopt, verdict);
        verdict.design = design_in(verdict, built[0]);
    } else {
        verdict.acceptance_errors = built[0].messages;
    }
    if (options_.diagnoses_crashes) {
        diagnose_first_crash(runner.crashing_input(), verdict);
    }
}

void OpenJudge::judge_own_tests(Verdict& verdict) {
    const BuildResult built = build_one(executor_, own_tests_of(lesson_, verdict.files));
    if (built.succeeded) {
        verdict.warnings = built.messages;
        verdict.own = run_tests(executor_, {{built.program, limits_}}).at(0);
    } else {
        verdict.build_errors = built.messages;
    }
}

void OpenJudge::judge_cases(CaseRunner& runner, const std::optional<ProgramId>& oracle, Verdict& verdict) {
    verdict.acceptance.tests.clear();
    for (std::size_t stage = 0; stage < lesson_.stages.size(); ++stage) {
        TestRun results{runner.run_all(lesson_.stages[stage].cases)};
        if (oracle) {  // A written case explains a mistake better, so those must pass first.
            results.tests.push_back(results.is_green()
                                        ? runner.first_not_passed(cases_from(*oracle, stage))
                                              .value_or(TestResult{generated_cases, Outcome::passed})
                                        : TestResult{generated_cases});
        }
        std::ranges::copy(results.tests, std::back_inserter(verdict.acceptance.tests));
        verdict.stages_done += verdict.acceptance.first_not_passed() == nullptr ? 1U : 0U;
    }
}

/// An oracle writes an input, an output and an exit status for each case, and a zero byte after each.
std::vector<Case> OpenJudge::cases_from(const ProgramId& oracle, std::size_t stage) {
    const RunResult run =
        executor_.run({{.program = oracle, .limits = limits_, .input = formatted("{}\n", stage + 1)}}).at(0);
    const std::vector<std::string> fields = split(run.output, '\0');
    if (run.ending != Ending::exited || run.status != 0 || fields.size() % 3 != 0) {
        throw Error(
            formatted("lesson {}: its oracle does not write whole cases for stage {}, and exit with 0",
                      lesson_.id, stage + 1));
    }
    std::vector<Case> cases;
    for (std::size_t at = 0; at < fields.size(); at += 3) {
        cases.push_back({generated_cases, fields[at], fields[at + 1], std::atoi(fields[at + 2].c_str())});
    }
    return cases;
}

void OpenJudge::diagnose_first_crash(const std::optional<std::string>& input, Verdict& verdict) {
    const RunRequest run{.program = {}, .limits = limits_, .input = input.value_or("")};
    if (TestResult* own = verdict.own.first_not_passed(); needs_diagnosis(own)) {
        diagnose(executor_, own_tests_of(lesson_, verdict.files), run, verdict.files, *own);
    } else if (TestResult* example = verdict.acceptance.first_not_passed();
               own == nullptr && needs_diagnosis(example)) {
        diagnose(executor_, whole_program(verdict.files, BuildMode::diagnosis), run, verdict.files, *example);
    }
}

}  // namespace life::kata
