#include "kata/judging/judge.hpp"

#include <algorithm>
#include <future>
#include <mutex>

#include "kata/compiling/diagnostics.hpp"
#include "kata/judging/open_judge.hpp"
#include "kata/judging/test_checks.hpp"
#include "life/error.hpp"
#include "system/parallel.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

/// The tests first, so that theirs is the error that is shown. A file of comments is not worth a build.
std::vector<std::string> own_units(const Lesson& lesson, const Sources& student) {
    std::vector<std::string> units{lesson.test_file};
    for (const char* folder : {"test/", "src/"}) {
        for (const std::string& unit : units_under(student, folder)) {
            if (unit != lesson.test_file && !trimmed(code_only(student.at(unit))).empty()) {
                units.push_back(unit);
            }
        }
    }
    return units;
}

std::vector<std::string> acceptance_units(const Sources& code) {
    std::vector<std::string> units = units_under(code, "src/");
    units.insert(units.begin(), acceptance_unit);
    return units;
}

Sources acceptance_tree(const Lesson& lesson, const Sources& code) {
    return overlaid(overlaid(lesson.library, code),
                    overlaid(lesson.given, {{acceptance_unit, lesson.acceptance}}));
}

/// The student's tests among the lesson's own headers and code. None of the student's code is in it.
Sources tests_on_reference(const Lesson& lesson, const Sources& student) {
    Sources tree = overlaid(lesson.reference(), under(student, "test/"));
    tree.at(lesson.test_file)
        .insert(0, prelude_for(overlaid(lesson.library, student), tree, lesson.test_file));
    return tree;
}

bool is_slow(const TestResult& test) {
    return test.outcome == Outcome::hung || test.outcome == Outcome::not_run;
}

std::string outside_the_interface(const Lesson& lesson, const BuildFailure& failure) {
    const std::string explanation = explain_build_failure(failure.what());
    return formatted(
        "{} uses something that is not in the lesson's fixed interface, so it cannot be tried on our code. "
        "Move tests of your own additions to {}.\n\n{}",
        lesson.test_file, helper_tests, explanation.substr(0, explanation.find("\n\n")));
}

}  // namespace

Verdict Judge::judge(const Lesson& lesson, const Sources& student, const Judging& judging) {
    if (lesson.is_open) {
        return OpenJudge(builder_, runner_).judge(lesson, student, judging);
    }
    Verdict verdict = blank_verdict(lesson);
    std::mutex mutex;
    std::size_t steps_done = 0;
    const auto count_step = [&] {
        const std::scoped_lock lock(mutex);
        const std::size_t steps = verdict.on_bugs.size() + verdict.on_variants.size() + 2;
        judging.on_progress(std::min(++steps_done, steps), steps);
    };

    verdict.file_problem = missing_file_message(lesson, student);
    if (verdict.file_problem.empty()) {
        verdict.file_problem = stray_include_message(lesson, student);
    }
    if (!verdict.file_problem.empty()) {
        judging.on_light(verdict);
        judge_acceptance(lesson, student, verdict);
        return verdict;
    }

    // The tests are compiled a second time, side by side with the first. While the headers match, it is
    // the same compile, and the cache does it once.
    const Sources on_reference = tests_on_reference(lesson, student);
    auto second_compile =
        std::async(std::launch::async, [&] { builder_.object(on_reference, lesson.test_file); });
    judge_own_tests(lesson, student, verdict);
    judging.on_light(verdict);
    count_step();

    verdict.obstacle = obstacle_message(lesson, student);
    const auto judge_tests = [&] {
        Built tests;
        try {
            if (!verdict.judges_tests()) {
                second_compile.get();  // The starter's headers are enough to hold the tests to the interface.
                return;
            }
            tests =
                builder_.tests_around(on_reference, lesson.test_file, units_under(lesson.solution, "src/"));
        } catch (const BuildFailure& failure) {
            verdict.obstacle = outside_the_interface(lesson, failure);
            return;
        }
        try_on_edits(lesson, {tests.file}, judging.is_thorough, count_step, verdict);
    };
    const auto judge_code = [&] {
        judge_acceptance(lesson, student, verdict);
        if (judging.finds_crashes) {
            find_crash(lesson, student, verdict);
        }
        count_step();
    };
    run_in_parallel(verdict.obstacle.empty() ? std::vector<Job>{judge_tests, judge_code}
                                             : std::vector<Job>{judge_code});
    return verdict;
}

void Judge::judge_own_tests(const Lesson& lesson, const Sources& student, Verdict& verdict) {
    try {
        const Built tests = builder_.tests(overlaid(lesson.library, student), own_units(lesson, student));
        verdict.warning = explain_warning(tests.warnings);
        verdict.own = runner_.run({tests.file});
    } catch (const BuildFailure& failure) {
        verdict.build_problem = explain_build_failure(failure.what());
    }
}

TestRun Judge::run_acceptance(const Lesson& lesson, const Sources& code) {
    return runner_.run({builder_.tests(acceptance_tree(lesson, code), acceptance_units(code)).file});
}

void Judge::judge_acceptance(const Lesson& lesson, const Sources& student, Verdict& verdict) {
    // A missing code file must not be filled in from the library, which may hold the solution.
    const auto is_there = [&](const std::string& path) { return student.contains(path); };
    try {
        if (std::ranges::all_of(lesson.code_files, is_there) &&
            stray_include_message(lesson, code_in(student)).empty()) {
            verdict.acceptance = run_acceptance(lesson, code_in(student));
        }
    } catch (const BuildFailure& failure) {
        verdict.acceptance_problem = explain_build_failure(failure.what());
    }
    if (verdict.acceptance.tests.empty()) {
        for (const TestResult& test : run_acceptance(lesson, lesson.solution).tests) {
            verdict.acceptance.tests.push_back({test.name});
        }
    }
}

void Judge::find_crash(const Lesson& lesson, const Sources& student, Verdict& verdict) {
    const bool is_own = !verdict.own.is_green();
    const TestResult* test = (is_own ? verdict.own : verdict.acceptance).first_not_passed();
    if (test == nullptr || test->outcome != Outcome::crashed) {
        return;
    }
    try {
        const Built program = builder_.tests(acceptance_tree(lesson, student),
                                             is_own ? own_units(lesson, student) : acceptance_units(student),
                                             Flavour::sanitized);
        verdict.crash_place = explain_crash(runner_.run_sanitized(program.file, test->name), student);
    } catch (const BuildFailure&) {
        verdict.crash_place =
            "The sanitizers would give the line, but do not work here: see 'life kata doctor'.";
    }
}

void Judge::build_bugs(const Lesson& lesson) {
    for (const Bug& bug : lesson.bugs) {
        library_of(lesson, &bug);
    }
}

Built Judge::library_of(const Lesson& lesson, const Edit* edit) {
    try {
        return builder_.library(edit != nullptr ? lesson.edited(*edit) : lesson.reference(),
                                units_under(lesson.solution, "src/"));
    } catch (const BuildFailure& failure) {
        throw Error(formatted("lesson {}: '{}' does not build: {}", lesson.id,
                              edit != nullptr ? edit->name : "the solution",
                              explain_build_failure(failure.what())));
    }
}

void Judge::try_on_edits(const Lesson& lesson, TestProgram program, bool is_thorough,
                         const std::function<void()>& count_step, Verdict& verdict) {
    const auto job_for = [&](const Edit* edit, TestRun& run) {
        return [this, &lesson, &count_step, &run, edit, program]() mutable {
            program.library = library_of(lesson, edit).file;
            run = runner_.run(program);
            count_step();
        };
    };
    const auto try_on_variants = [&] {
        job_for(nullptr, verdict.on_variants.front())();
        const std::vector<TestResult>& tests = verdict.on_variants.front().tests;
        if (program.stops_at_first_failure && !verdict.on_variants.front().is_green()) {
            return;
        }
        for (const TestResult& test : tests) {
            if (is_slow(test)) {
                program.tests_to_leave_out.push_back(test.name);
            }
        }
        std::vector<Job> jobs;
        for (std::size_t index = 0; index < lesson.variants.size(); ++index) {
            jobs.emplace_back(job_for(&lesson.variants[index], verdict.on_variants[index + 1]));
        }
        run_in_parallel(jobs);
        for (std::size_t index = 1; index < verdict.on_variants.size(); ++index) {
            std::ranges::copy_if(tests, std::back_inserter(verdict.on_variants[index].tests), is_slow);
        }
    };
    // Stopping at the first failure is right only if every test is valid. Bugs and variants are run in the
    // same way, so that a test cannot tell from that which of them it is on.
    program.stops_at_first_failure = !is_thorough;
    try_on_variants();
    if (program.stops_at_first_failure && !verdict.variant_tally().is_full()) {
        program.stops_at_first_failure = false;
        try_on_variants();
    }
    std::vector<Job> jobs;
    for (std::size_t index = 0; index < lesson.bugs.size(); ++index) {
        jobs.emplace_back(job_for(&lesson.bugs[index], verdict.on_bugs[index]));
    }
    run_in_parallel(jobs);
}

}  // namespace life::kata
