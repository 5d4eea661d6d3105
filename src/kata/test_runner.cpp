#include "kata/test_runner.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fstream>

#include <fmt/ranges.h>

#include "kata/compiler.hpp"
#include "system/temporary_folder.hpp"
#include "system/text.hpp"

namespace life::kata {
namespace {

const std::string outside_any_test = "(outside any test)";

/// One process's worth of results.
struct Attempt {
    TestRun run;
    /// The test that had started and not ended.
    std::string running{};
    bool finished = false;
    /// What went wrong with the process, if anything did.
    TestResult ending{outside_any_test, Outcome::passed};
};

TestResult& result_for(TestRun& run, const std::string& name) {
    const auto found = std::ranges::find(run.tests, name, &TestResult::name);
    return found != run.tests.end() ? *found : run.tests.emplace_back(TestResult{name});
}

void note_failure(TestResult& test, bool is_exception, const std::string& text) {
    test.failed_an_expectation = test.failed_an_expectation || !is_exception;
    // An exception destroys the mocks on its way out. Their complaints come first, but it is the cause.
    if (test.detail.empty() || is_exception) {
        const bool is_memory = text.find("bad_alloc") != std::string::npos;
        test.outcome = !is_exception ? Outcome::failed : is_memory ? Outcome::out_of_memory : Outcome::threw;
        test.detail = text;
        std::ranges::replace(test.detail, '\x1F', '\n');
    }
}

Attempt read_report(const std::filesystem::path& file) {
    Attempt attempt;
    // The tests may have put a pipe or a link in its place.
    if (!is_regular_file(symlink_status(file)) || file_size(file) > 4 * output_mib << 20) {
        return attempt;
    }
    std::ifstream report(file);
    for (std::string event, text; report >> event && report.ignore() && std::getline(report, text);) {
        if (event == "test" || event == "disabled") {
            attempt.run.tests.push_back({text, event == "test" ? Outcome::not_run : Outcome::skipped});
        } else if (event == "start") {
            attempt.running = text;
        } else if (event == "failure" || event == "threw") {
            note_failure(
                result_for(attempt.run, attempt.running.empty() ? outside_any_test : attempt.running),
                event == "threw", text);
        } else if (event == "end") {
            if (TestResult& test = result_for(attempt.run, attempt.running); test.detail.empty()) {
                test.outcome = text == "passed" ? Outcome::passed : Outcome::skipped;
            }
            attempt.running.clear();
        }
        attempt.finished = event == "finish" || attempt.finished;
    }
    return attempt;
}

TestResult ending_of(const ProcessResult& process, const Attempt& attempt) {
    using End = ProcessResult::End;
    const auto said = [&](const char* words) { return process.output.find(words) != std::string::npos; };
    if (process.end == End::flooded || (process.end == End::signalled && process.code == SIGXFSZ)) {
        return {outside_any_test, Outcome::flooded};
    }
    if (process.end == End::timed_out ||
        (process.end == End::signalled &&
         (process.code == SIGPROF || process.code == SIGALRM || process.code == SIGXCPU))) {
        return {outside_any_test, Outcome::hung};
    }
    if (process.end == End::signalled) {
        const std::size_t assertion = process.output.rfind("Assertion");
        const std::string detail = assertion == std::string::npos
                                       ? strsignal(process.code)
                                       : std::string(trimmed(process.output.substr(assertion, 300)));
        return {outside_any_test, said("bad_alloc") ? Outcome::out_of_memory : Outcome::crashed, detail};
    }
    if (attempt.finished && process.code != 0 && said("leaked mock object")) {
        return {outside_any_test, Outcome::leaked_mock};
    }
    // A main() of the student's own returns 1 when a test fails.
    const bool is_expected = process.code == 0 || (process.code == 1 && !attempt.run.is_green());
    return {outside_any_test, attempt.finished && is_expected ? Outcome::passed : Outcome::exited};
}

void note_limit(TestResult& test, const TestLimits& limits) {
    if (test.outcome == Outcome::hung) {
        test.detail =
            fmt::format("The limit is {} s of computing, or {} s in all.", cpu_seconds, limits.wall_seconds);
    } else if (test.outcome == Outcome::out_of_memory) {
        test.detail = fmt::format("The limit is {} MiB.", limits.memory_mib);
    }
}

Command command_for(const std::filesystem::path& program, const std::string& filter,
                    const TemporaryFolder& folder, const TestLimits& limits) {
    return {{program.string()},
            folder.path(),
            {"GTEST_FILTER=" + filter, "GTEST_BRIEF=1", "RC_PARAMS=seed=1970",
             "KATA_REPORT=" + (folder / "report").string(), fmt::format("KATA_CPU_SECONDS={}", cpu_seconds),
             fmt::format("KATA_WALL_SECONDS={}", limits.wall_seconds)},
            std::chrono::minutes(2),
            limits.memory_mib,
            output_mib << 20,
            {program},
            {folder / "report"}};
}

Attempt attempt_run(Processes& processes, const TestLimits& limits, const TestProgram& program,
                    const std::string& filter) {
    const TemporaryFolder folder;
    std::ofstream(folder / "report").close();
    Command command = command_for(program.file, filter, folder, limits);
    if (!program.library.empty()) {
        std::filesystem::create_symlink(program.library,
                                        command.inputs.emplace_back(folder / swappable_library));
    }
    command.environment.push_back(fmt::format("KATA_STOP_AT_FAILURE={:d}", program.stops_at_first_failure));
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

std::string first_difference(const std::string& expected, const std::string& actual) {
    const auto same = std::string_view(expected.begin(), std::ranges::mismatch(expected, actual).in1);
    const auto line_of = [start = same.rfind('\n') + 1](const std::string& text) {
        const std::size_t end = text.find('\n', start);
        return start >= text.size() ? "nothing more"
                                    : fmt::format("\"{}\"{}", text.substr(start, end - start),
                                                  end == std::string::npos ? " with no newline" : "");
    };
    return fmt::format("Line {} of the output should be: {}\nYour program prints: {}",
                       std::ranges::count(same, '\n') + 1, line_of(expected), line_of(actual));
}

void blame(TestResult& test, const TestResult& ending) {
    test.outcome = ending.outcome;
    test.detail = test.detail.empty() ? ending.detail : test.detail + "\n" + ending.detail;
}

}  // namespace

TestRun TestRunner::run(const TestProgram& program) {
    Attempt all = attempt_run(processes_, limits_, program,
                              fmt::format("*-{}", fmt::join(program.tests_to_leave_out, ":")));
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

TestResult TestRunner::run_case(const std::filesystem::path& program, const Case& example) {
    const TemporaryFolder folder;
    std::ofstream(folder / "input") << example.input;
    const ProcessResult process = processes_.run(
        {{"sh", "-c", fmt::format("ulimit -S -t {}; exec \"$0\" <input 2>/dev/null", cpu_seconds), program},
         folder.path(),
         {"GCOV_PREFIX=" + folder.path().string()},
         std::chrono::seconds(limits_.wall_seconds),
         limits_.memory_mib,
         output_mib << 20,
         {program, folder / "input"}});
    TestResult result =
        process.end == ProcessResult::End::exited ? TestResult{"", Outcome::passed} : ending_of(process, {});
    result.name = example.name;
    if (result.passed() && (process.output != example.output || process.code != example.status)) {
        result.outcome = Outcome::failed;
        result.detail =
            process.code == example.status
                ? ""
                : fmt::format("The exit status should be {}, but is {}.\n", example.status, process.code);
        result.detail +=
            process.output == example.output ? "" : first_difference(example.output, process.output);
    }
    note_limit(result, limits_);
    result.detail += result.passed() ? "" : "\nThe input is:\n" + example.input;
    return result;
}

std::string TestRunner::run_sanitized(const std::filesystem::path& program, const std::string& test) {
    const TemporaryFolder folder;
    Command command = command_for(program, test == outside_any_test ? "*" : test, folder, limits_);
    command.memory_mib = 0;
    command.environment.push_back(fmt::format(
        "ASAN_OPTIONS=handle_abort=1:handle_sigill=1:detect_leaks=0:allow_addr2line=1:hard_rss_limit_mb={}",
        limits_.memory_mib));
    return processes_.run(command).output;
}

}  // namespace life::kata
