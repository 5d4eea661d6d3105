#include "judge/judging/verdict.hpp"

#include <algorithm>

#include "judge/judging/oracle.hpp"
#include "text/formatted.hpp"

namespace life::kata {

namespace {

std::string mutants_counted(const MutationScore& score, bool has_a_goal) {
    if (!score.was_tried) {
        return has_a_goal ? "(bugs are planted once your tests and a case pass)"
                          : "(bugs are planted once your tests pass)";
    }
    return formatted("bugs planted in your code are caught{}",
                     has_a_goal ? formatted(" (the goal is {}%)", percent_to_kill) : "");
}

}  // namespace

std::string name_of(Light light) {
    return light == Light::red ? "red" : light == Light::amber ? "amber" : "green";
}

Light Verdict::light() const {
    if (!file_problem.empty() || !build_errors.empty()) {
        return Light::amber;
    }
    return own.is_green() ? Light::green : Light::red;
}

bool Verdict::is_valid(const std::string& test) const {
    return were_tests_tried() &&
           std::ranges::all_of(on_variants, [&](const TestRun& run) { return run.passes(test); });
}

bool Verdict::catches(const TestResult& on_bug) const {
    const bool has_run = on_bug.outcome != Outcome::not_run && on_bug.outcome != Outcome::skipped;
    return has_run && !on_bug.passed() && is_valid(on_bug.name);
}

bool Verdict::is_caught(std::size_t bug) const {
    return std::ranges::any_of(on_bugs.at(bug).tests, [&](const TestResult& test) { return catches(test); });
}

bool Verdict::has_caught_by_expectation() const {
    return std::ranges::any_of(on_bugs, [&](const TestRun& run) {
        return std::ranges::any_of(
            run.tests, [&](const TestResult& test) { return test.failed_an_expectation && catches(test); });
    });
}

Tally Verdict::own_tally() const {
    return {own.passed() - failing_alone.size(), own.tests.size()};
}

Tally Verdict::acceptance_tally() const {
    return {acceptance.passed(), acceptance.tests.size()};
}

Tally Verdict::bug_tally() const {
    Tally tally{0, on_bugs.size()};
    for (std::size_t bug = 0; bug < on_bugs.size(); ++bug) {
        tally.good += is_caught(bug) ? 1U : 0U;
    }
    return tally;
}

Tally Verdict::variant_tally() const {
    return {static_cast<std::size_t>(std::ranges::count_if(on_variants, &TestRun::is_green)),
            on_variants.size()};
}

Points Verdict::points() const {
    const auto earned = [](Tally tally, double weight) {
        return tally.total == 0
                   ? 0
                   : weight * (static_cast<double>(tally.good) / static_cast<double>(tally.total));
    };
    const double for_structure = structure ? earned(structure->tally(), weights.structure) : 0;
    if (design) {
        return {.own_tests = design->covered > 0 || is_own_kata ? earned(own_tally(), weights.own_tests) : 0,
                .acceptance = earned(acceptance_tally(), weights.acceptance),
                .coverage = weights.coverage * design->credit(),
                .mutants = mutants ? weights.mutants * mutants->credit() : 0,
                .structure = for_structure};
    }
    if (judges_tests() && !has_caught_by_expectation()) {
        return {.acceptance = earned(acceptance_tally(), weights.acceptance), .structure = for_structure};
    }
    return {.own_tests = earned(own_tally(), weights.own_tests),
            .acceptance = earned(acceptance_tally(), weights.acceptance),
            .bugs = earned(bug_tally(), weights.bugs),
            .variants = earned(variant_tally(), weights.variants),
            .structure = for_structure};
}

std::vector<Part> Verdict::parts() const {
    const Points earned = points();
    const std::string condition = design ? "This earns nothing until a test reaches a line of your code."
                                         : "This earns nothing until a failed expectation has caught a bug.";
    std::vector<Part> all{
        {"Own tests", "pass on your code", own_tally(), earned.own_tests, weights.own_tests, condition},
        {"Acceptance", "of our tests pass on your code", acceptance_tally(), earned.acceptance,
         weights.acceptance}};
    if (judges_tests()) {
        all.push_back(
            {"Bugs", "are caught by your tests", bug_tally(), earned.bugs, weights.bugs, condition});
        all.push_back({"Variants", "correct versions pass your tests", variant_tally(), earned.variants,
                       weights.variants, condition});
    }
    if (design) {
        all.push_back(
            {"Coverage",
             formatted("lines are reached by your tests (the goal is {}%){}", percent_to_cover,
                       design->faults.empty() || design->total == 0 ? "" : ", but code is misplaced"),
             {design->covered, design->total},
             earned.coverage,
             weights.coverage,
             "This earns nothing while code is in the wrong file.",
             design->credit() == 1});
    }
    if (mutants) {
        all.push_back({"Mutants", mutants_counted(*mutants, !is_own_kata), mutants->tally(), earned.mutants,
                       weights.mutants, "This is tried only when your own tests pass.",
                       mutants->credit() == 1});
    }
    if (structure) {
        all.push_back({"Structure",
                       structure->was_checked ? "requirements are met"
                                              : "(requirements are checked once acceptance passes)",
                       structure->tally(), earned.structure, weights.structure,
                       "This is checked only when acceptance passes."});
    }
    if (is_own_kata) {
        all = {all.at(0), {"Coverage", "lines are reached by your tests", all.at(2).tally}, all.at(3)};
        all[1].is_advice = all[2].is_advice = true;
    }
    return all;
}

bool Verdict::passed() const {
    return std::ranges::all_of(parts(), [](const Part& part) { return part.is_met || part.is_advice; }) &&
           (judges_tests() ? has_caught_by_expectation() : obstacle.empty());
}

Verdict blank_verdict(const Lesson& lesson) {
    Verdict verdict;
    verdict.lesson = lesson.id;
    verdict.weights = lesson.weights;
    if (!lesson.requirements.empty()) {
        verdict.structure = Structure{std::vector<RequirementResult>(lesson.requirements.size())};
    }
    if (lesson.is_open) {
        verdict.design = Design();
        verdict.mutants = lesson.has_mutants ? std::optional(MutationScore()) : std::nullopt;
        verdict.is_own_kata = lesson.kind == LessonKind::own;
        for (const Stage& stage : lesson.stages) {
            for (const Case& example : stage.cases) {
                verdict.acceptance.tests.push_back({example.name});
            }
            if (lesson.oracle) {
                verdict.acceptance.tests.push_back({generated_cases});
            }
        }
    } else if (lesson.kind == LessonKind::whole) {
        verdict.on_bugs.resize(lesson.bugs.size());
        verdict.on_variants.resize(lesson.variants.size() + 1);
    }
    return verdict;
}

}  // namespace life::kata
