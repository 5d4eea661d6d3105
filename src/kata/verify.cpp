#include "kata/verify.hpp"

#include <algorithm>

#include "kata/coaching/coach.hpp"
#include "kata/compiling/diagnostics.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

using Problems = std::vector<std::string>;

std::string failure_in(const TestRun& run) {
    const TestResult* test = run.first_not_passed();
    return test == nullptr ? "there are no tests"
                           : formatted("{} {}\n{}", test->name, describe(test->outcome), test->detail);
}

Verdict judged_with_tests(const Lesson& lesson, Judge& judge, const std::string& tests) {
    return judge.judge(lesson, overlaid(lesson.solution, {{lesson.test_file, tests}}));
}

/// Both the worked tests and the acceptance tests must catch every bug, and accept every variant.
void verify_tests(const Lesson& lesson, const Verdict& verdict, const std::string& whose,
                  Problems& problems) {
    if (const std::string problem = verdict.file_problem + verdict.build_problem + verdict.acceptance_problem;
        !problem.empty() || !verdict.obstacle.empty()) {
        problems.push_back(
            formatted("{} cannot be run: {}", whose, problem.empty() ? verdict.obstacle : problem));
        return;
    }
    for (std::size_t index = 0; index < verdict.on_variants.size(); ++index) {
        if (!verdict.on_variants[index].is_green()) {
            const std::string name =
                index == 0 ? "the solution" : "the variant '" + lesson.variants[index - 1].name + "'";
            problems.push_back(
                formatted("{} reject {}: {}", whose, name, failure_in(verdict.on_variants[index])));
            return;
        }
    }
    for (std::size_t index = 0; index < lesson.bugs.size(); ++index) {
        if (!verdict.is_caught(index)) {
            problems.push_back(formatted("{} miss the bug '{}'", whose, lesson.bugs[index].name));
        }
    }
    if (problems.empty() && !verdict.passed()) {
        problems.push_back(
            formatted("{} do not pass the lesson: {}", whose, next_task(lesson, verdict).request));
    }
}

void verify_starter(const Lesson& lesson, Judge& judge, Problems& problems) {
    const Verdict verdict = judge.judge(lesson, lesson.starter);
    if (const std::string problem = verdict.build_problem + verdict.acceptance_problem + verdict.obstacle;
        !problem.empty()) {
        problems.push_back("the starter does not compile: " + problem);
    } else if (verdict.passed()) {
        problems.emplace_back("the starter already passes");
    } else if (verdict.acceptance_tally().is_full() && code_in(lesson.starter) != code_in(lesson.solution)) {
        problems.emplace_back("the starter's code passes acceptance, so nobody need change it");
    }
}

void verify_overspecified(const Lesson& lesson, Judge& judge, Problems& problems) {
    const Verdict verdict = judged_with_tests(lesson, judge, *lesson.overspecified);
    if (!verdict.on_variants.front().is_green()) {
        problems.push_back("overspecified.cpp must pass on the solution: " + verdict.build_problem +
                           failure_in(verdict.own));
    } else if (verdict.variant_tally().is_full()) {
        problems.emplace_back("overspecified.cpp rejects no variant");
    }
}

/// Every folder in designs/ must pass, and every one in wrong/ must fail for its design alone.
void verify_open_lesson(const Lesson& lesson, Judge& judge, Problems& problems) {
    std::map<std::string, Sources> programs{{"solution", lesson.solution}, {"starter", lesson.starter}};
    for (const auto& [path, text] : lesson.folder_files) {
        if (path.starts_with("designs/") || path.starts_with("wrong/")) {
            const std::size_t end = path.find('/', path.find('/') + 1);
            programs[path.substr(0, end)][path.substr(end + 1)] = text;
        }
    }
    for (const auto& [name, files] : programs) {
        const Verdict verdict = judge.judge(lesson, files);
        const bool works = verdict.own_tally().is_full() && verdict.acceptance_tally().is_full();
        const bool must_pass = name == "solution" || name.starts_with("designs/");
        const bool is_sound =
            name == "starter" ? verdict.light() != Light::amber && verdict.acceptance_problem.empty() : works;
        if (!is_sound || verdict.passed() != must_pass) {
            const NextTask task = next_task(lesson, verdict);
            problems.push_back(formatted("{}/ {}. Its verdict says: {}\n{}", name,
                                         must_pass  ? "does not pass"
                                         : is_sound ? "passes"
                                                    : "does not work",
                                         task.request, task.evidence));
        }
    }
}

}  // namespace

std::string problem_on_solution(Lesson lesson, Judge& judge, const std::string& name,
                                const std::string& tests) {
    lesson.acceptance = tests;
    const auto renamed = [&](std::string text) {
        const std::size_t found = text.find(acceptance_unit);
        return found == std::string::npos ? text : text.replace(found, acceptance_unit.size(), name);
    };
    try {
        const TestRun run = judge.run_acceptance(lesson, lesson.solution);
        return run.is_green() ? "" : name + " must pass on the solution, but " + renamed(failure_in(run));
    } catch (const BuildFailure& failure) {
        return name + " does not build with the solution: " + renamed(explain_build_failure(failure.what()));
    }
}

std::vector<std::string> verify_lesson(const Lesson& lesson, Judge& judge, Builder& builder) {
    Problems problems;
    try {
        check_has_answers(lesson);
        if (lesson.is_open) {
            verify_open_lesson(lesson, judge, problems);
            return problems;
        }
        for (const auto& [name, tests] :
             {std::pair("acceptance.cpp", std::optional(lesson.acceptance)), {"sample.cpp", lesson.sample}}) {
            if (std::string problem = tests ? problem_on_solution(lesson, judge, name, *tests) : "";
                !problem.empty()) {
                return {problem};
            }
        }
        verify_tests(lesson, judge.judge(lesson, lesson.solution), "the solution's tests", problems);
        verify_tests(lesson, judged_with_tests(lesson, judge, lesson.acceptance), "the acceptance tests",
                     problems);
        verify_starter(lesson, judge, problems);
        if (lesson.overspecified) {
            verify_overspecified(lesson, judge, problems);
        }
        if (lesson.program) {
            builder.program(lesson.reference(), units_under(lesson.solution, "src/"), *lesson.program);
        }
    } catch (const BuildFailure& failure) {
        problems.push_back("it does not build: " + explain_build_failure(failure.what()));
    } catch (const Error& error) {
        problems.emplace_back(error.what());
    }
    return problems;
}

}  // namespace life::kata
