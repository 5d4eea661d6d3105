#include "judge/judging/closed_judge.hpp"

#include <algorithm>

#include "judge/advice/build_advice.hpp"
#include "judge/execution/test_runner.hpp"
#include "judge/judging/diagnosis.hpp"
#include "judge/judging/file_checks.hpp"
#include "judge/judging/programs.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

bool is_too_slow(const TestResult& test) {
    return test.name != outside_any_test &&
           (test.outcome == Outcome::hung || test.outcome == Outcome::not_run);
}

ProgramId our_program(const Lesson& lesson, const std::string& name, const BuildResult& built) {
    if (!built.succeeded) {
        throw Error(formatted("lesson {}: '{}' does not build: {}", lesson.id, name,
                              explain_build_failure(built.messages, lesson.reference()).text()));
    }
    return built.program;
}

}  // namespace

void ClosedJudge::complete(Verdict& verdict) {
    if (verdict.file_problem.empty()) {
        judge_own_tests(verdict);
    }
    options_.on_light(verdict);

    plan_versions(verdict);
    std::vector<BuildRequest> batch = versions_;
    const bool has_code = code_problem_in(lesson_, verdict.files).empty();
    if (has_code) {
        batch.insert(batch.begin(), acceptance_tests_on(lesson_, verdict.files));
    }
    const std::vector<BuildResult> built = executor_.build(batch, options_.on_progress);

    judge_acceptance(has_code ? std::optional(built.at(0)) : std::nullopt, verdict);
    if (!versions_.empty()) {
        judge_tests({built.begin() + (has_code ? 1 : 0), built.end()}, verdict);
    }
    if (options_.diagnoses_crashes) {
        diagnose_first_crash(verdict);
    }
}

/// The judged test is compiled against our headers in the same batch. That holds it to the fixed interface,
/// and costs nothing while the student's headers are the same as ours.
void ClosedJudge::judge_own_tests(Verdict& verdict) {
    versions_ = {tests_on_solution(lesson_, verdict.files)};
    const std::vector<BuildResult> built = executor_.build(
        {own_tests_of(lesson_, verdict.files), {versions_[0].sources, {lesson_.test_file}, Product::nothing}},
        [](std::size_t, std::size_t) {});
    if (built.at(0).succeeded) {
        verdict.warnings = built[0].messages;
        verdict.own = run_each({built[0].program}).at(0);
    } else {
        verdict.build_errors = built[0].messages;
    }
    if (!built.at(1).succeeded && verdict.obstacle.empty()) {
        refuse_tests(built[1], verdict);
    }
}

void ClosedJudge::refuse_tests(const BuildResult& on_solution, Verdict& verdict) const {
    verdict.obstacle = formatted(
        "{} uses something that is not in the lesson's fixed interface, so it cannot be tried on our code. "
        "Move tests of your own additions to {}.",
        lesson_.test_file, helper_tests);
    verdict.obstacle_errors = on_solution.messages;
}

void ClosedJudge::plan_versions(const Verdict& verdict) {
    if (versions_.empty() || !verdict.judges_tests() || !verdict.obstacle.empty()) {
        versions_.clear();
        return;
    }
    for (const Edit& variant : lesson_.variants) {
        versions_.push_back(with_code(variant.file, lesson_.edited(variant), versions_.front()));
    }
    for (const Edit& bug : lesson_.bugs) {
        versions_.push_back(with_code(bug.file, lesson_.edited(bug), versions_.front()));
    }
}

void ClosedJudge::judge_acceptance(const std::optional<BuildResult>& built, Verdict& verdict) {
    if (built && built->succeeded) {
        verdict.acceptance = run_each({built->program}).at(0);
        return;
    }
    verdict.acceptance_errors = built ? built->messages : "";
    // The verdict still says how many tests there are.
    const BuildResult ours = build_one(executor_, acceptance_tests_on(lesson_, lesson_.solution));
    const std::vector<TestRun> runs = run_each({our_program(lesson_, "the solution", ours)});
    for (const TestResult& test : runs.at(0).tests) {
        verdict.acceptance.tests.push_back({test.name});
    }
}

void ClosedJudge::judge_tests(const std::vector<BuildResult>& built, Verdict& verdict) {
    if (!built.at(0).succeeded) {
        refuse_tests(built[0], verdict);
        return;
    }
    std::vector<ProgramId> variants{built[0].program};
    for (const Edit& variant : lesson_.variants) {
        variants.push_back(our_program(lesson_, variant.name, built.at(variants.size())));
    }
    std::vector<ProgramId> bugs;
    for (const Edit& bug : lesson_.bugs) {
        bugs.push_back(our_program(lesson_, bug.name, built.at(variants.size() + bugs.size())));
    }
    // Stopping at the first failure is right only if every test is valid. Bugs and variants are run in the
    // same way, so that a test cannot tell from that which of them it is on.
    TestSelection selection{.stops_at_first_failure = !options_.is_thorough};
    try_on_variants(variants, selection, verdict);
    if (selection.stops_at_first_failure && !verdict.variant_tally().is_full()) {
        selection.stops_at_first_failure = false;
        try_on_variants(variants, selection, verdict);
    }
    verdict.on_bugs = run_each(bugs, selection);
}

/// A test that is too slow on the solution is left out of the selection, since it would be slow everywhere.
void ClosedJudge::try_on_variants(const std::vector<ProgramId>& programs, TestSelection& selection,
                                  Verdict& verdict) {
    const TestRun on_solution = run_each({programs.front()}, selection).at(0);
    if (selection.stops_at_first_failure && !on_solution.is_green()) {
        return;
    }
    for (const TestResult& test : on_solution.tests) {
        if (is_too_slow(test)) {
            selection.left_out.push_back(test.name);
        }
    }
    verdict.on_variants = run_each({programs.begin() + 1, programs.end()}, selection);
    for (TestRun& run : verdict.on_variants) {
        for (TestResult& test : run.tests) {
            if (const TestResult* earlier = on_solution.find(test.name);
                earlier != nullptr && is_too_slow(*earlier)) {
                test = *earlier;
            }
        }
    }
    verdict.on_variants.insert(verdict.on_variants.begin(), on_solution);
}

/// In the order in which the coach looks for something to say.
void ClosedJudge::diagnose_first_crash(Verdict& verdict) {
    const RunRequest run{.program = {}, .limits = limits_};
    for (std::size_t index = 0; index < verdict.on_variants.size(); ++index) {
        if (TestResult* test = verdict.on_variants[index].first_not_passed()) {
            if (needs_diagnosis(test)) {
                diagnose(executor_, versions_.at(index), run, under(verdict.files, "test/"), *test);
            }
            return;
        }
    }
    if (TestResult* own = verdict.own.first_not_passed(); needs_diagnosis(own)) {
        diagnose(executor_, own_tests_of(lesson_, verdict.files), run, verdict.files, *own);
    } else if (TestResult* ours = verdict.acceptance.first_not_passed();
               own == nullptr && needs_diagnosis(ours)) {
        diagnose(executor_, acceptance_tests_on(lesson_, verdict.files), run,
                 overlaid(verdict.files, {{acceptance_unit, lesson_.acceptance}}), *ours);
    }
}

std::vector<TestRun> ClosedJudge::run_each(const std::vector<ProgramId>& programs,
                                           const TestSelection& selection) {
    std::vector<RunRequest> batch(programs.size());
    std::ranges::transform(programs, batch.begin(), [&](const ProgramId& program) {
        return RunRequest{program, limits_, selection};
    });
    return run_tests(executor_, batch);
}

}  // namespace life::kata
