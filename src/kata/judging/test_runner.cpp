#include "kata/judging/test_runner.hpp"

#include <fmt/ranges.h>

#include "kata/compiling/compiler.hpp"
#include "kata/judging/test_report.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

TestResult ending_of(const ProcessResult& process, const Attempt& attempt) {
    if (process.end != ProcessResult::End::exited) {
        return forced_ending(outside_any_test, process);
    }
    if (attempt.finished && process.code != 0 &&
        process.output.find("leaked mock object") != std::string::npos) {
        return {outside_any_test, Outcome::leaked_mock};
    }
    // A main() of the student's own returns 1 when a test fails.
    const bool is_expected = process.code == 0 || (process.code == 1 && !attempt.run.is_green());
    return {outside_any_test, attempt.finished && is_expected ? Outcome::passed : Outcome::exited};
}

Command command_for(const std::filesystem::path& program, const std::string& filter,
                    const TemporaryFolder& folder, const TestLimits& limits) {
    return {{program.string()},
            folder.path(),
            {"GTEST_FILTER=" + filter, "GTEST_BRIEF=1", "RC_PARAMS=seed=1970",
             "KATA_REPORT=" + (folder / "report").string(), formatted("KATA_CPU_SECONDS={}", cpu_seconds),
             formatted("KATA_WALL_SECONDS={}", limits.wall_seconds)},
            std::chrono::minutes(2),
            limits.memory_mib,
            output_mib << 20,
            {program},
            {folder / "report"}};
}

Attempt attempt_run(Processes& processes, const TestLimits& limits, const TestProgram& program,
                    const std::string& filter) {
    const TemporaryFolder folder;
    write_scratch_file(folder / "report");
    Command command = command_for(program.file, filter, folder, limits);
    if (!program.library.empty()) {
        std::filesystem::create_symlink(program.library,
                                        command.inputs.emplace_back(folder / swappable_library));
    }
    command.environment.push_back(formatted("KATA_STOP_AT_FAILURE={:d}", program.stops_at_first_failure));
    command.environment.insert(command.environment.end(), program.environment.begin(),
                               program.environment.end());
    command.outputs.insert(command.outputs.end(), program.outputs.begin(), program.outputs.end());
    const ProcessResult process = processes.run(command);
    Attempt attempt = read_report(folder / "report");
    attempt.run.output = process.output.substr(0, 8000);
    attempt.ending = ending_of(process, attempt);
    note_limit(attempt.ending, limits);
    for (TestResult& test : attempt.run.tests) {
        note_limit(test, limits);
    }
    return attempt;
}

void blame(TestResult& test, const TestResult& ending) {
    test.outcome = ending.outcome;
    test.detail = test.detail.empty() ? ending.detail : test.detail + "\n" + ending.detail;
}

}  // namespace

TestRun TestRunner::run(const TestProgram& program) {
    Attempt all = attempt_run(processes_, limits_, program,
                              formatted("*-{}", fmt::join(program.tests_to_leave_out, ":")));
    if (all.ending.passed()) {
        return all.run;
    }
    int hangs = all.ending.outcome == Outcome::hung ? 1 : 0;
    bool is_explained = !all.running.empty();
    for (TestResult& test : all.run.tests) {
        if (test.name == all.running) {
            blame(test, all.ending);
        } else if (hangs < 2 && test.outcome != Outcome::skipped && test.name != outside_any_test) {
            Attempt alone = attempt_run(processes_, limits_, program, test.name);
            test = result_for(alone.run, test.name);
            if (!alone.ending.passed()) {
                blame(test, alone.ending);
                is_explained = true;
            }
            hangs += test.outcome == Outcome::hung ? 1 : 0;
        }
    }
    if (!is_explained) {
        blame(result_for(all.run, outside_any_test), all.ending);
    }
    return all.run;
}

std::string TestRunner::run_sanitized(const std::filesystem::path& program, const std::string& test) {
    const TemporaryFolder folder;
    Command command = command_for(program, test == outside_any_test ? "*" : test, folder, limits_);
    command.memory_mib = 0;
    command.environment.push_back(formatted(
        "ASAN_OPTIONS=handle_abort=1:handle_sigill=1:detect_leaks=0:allow_addr2line=1:hard_rss_limit_mb={}",
        limits_.memory_mib));
    return processes_.run(command).output;
}

}  // namespace life::kata
