#include "kata_native/running/program_runner.hpp"

#include <csignal>
#include <cstring>

#include "judge/execution/crash_report.hpp"
#include "judge/execution/test_runner.hpp"
#include "kata_native/running/coverage.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_report = std::size_t{16} << 20;

/// The program may have put a pipe or a link in its place.
std::optional<std::string> read_report(const fs::path& file) {
    const bool is_readable =
        fs::is_regular_file(fs::symlink_status(file)) && fs::file_size(file) <= largest_report;
    return is_readable ? std::optional(read_file(file)) : std::nullopt;
}

bool was_killed_from_outside(const ProcessResult& process) {
    return process.end == ProcessResult::End::signalled &&
           (process.code == SIGKILL || process.code == SIGTERM || process.code == SIGINT ||
            process.code == SIGHUP);
}

Ending ending_of(const ProcessResult& process) {
    if (process.end == ProcessResult::End::exited) {
        return Ending::exited;
    }
    if (process.end == ProcessResult::End::flooded || process.code == SIGXFSZ) {
        return Ending::flooded;
    }
    if (process.end == ProcessResult::End::timed_out || process.code == SIGPROF || process.code == SIGALRM ||
        process.code == SIGXCPU) {
        return Ending::timed_out;
    }
    return mentions(process.output, "bad_alloc") ? Ending::out_of_memory : Ending::crashed;
}

/// One process, with the folders that it needs.
class Run {
public:
    Run(const RunnableProgram& program, const RunRequest& request, Processes& processes)
        : program_(program), request_(request) {
        if (program.product == Product::test_program && program.mode == BuildMode::coverage &&
            request.tests.only.empty()) {
            std::vector<fs::path> objects;
            objects.reserve(program.built.objects.size());
            for (const auto& [unit, object] : program.built.objects) {
                objects.push_back(object);
            }
            counter_.emplace(program.sources, objects);
        }
        process_ = processes.run(command());
    }

    const ProcessResult& process() const { return process_; }

    RunResult result(Compiler& compiler, Processes& processes) const {
        RunResult result{ending_of(process_), process_.code, process_.output,
                         read_report(folder_ / "log").value_or("")};
        throw_if_machine_is_at_fault(result);
        result.reply = read_report(folder_ / "reply");
        if (result.ending == Ending::crashed || (program_.mode == BuildMode::diagnosis &&
                                                 result.ending == Ending::exited && result.status != 0)) {
            result.crash = read_crash_report(result.output, program_.sources);
            result.ending = result.crash.description.empty() ? result.ending : Ending::crashed;
            if (result.crash.description.empty() && result.ending == Ending::crashed) {
                result.crash.description = strsignal(process_.code);
            }
        }
        if (counter_ && result.ending == Ending::exited) {
            for (const auto& [line, is_reached] : counter_->lines(compiler.gcov(), processes)) {
                if (is_reached) {
                    result.reached_lines.insert(line);
                }
            }
        }
        return result;
    }

private:
    bool is_logged() const { return program_.product == Product::test_program && !request_.is_search; }

    /// The sanitizers take time of their own.
    int cpu_seconds() const {
        return request_.limits.cpu_seconds * (program_.mode == BuildMode::diagnosis ? 4 : 1);
    }

    Command command() const {
        const fs::path& file = program_.built.executable.file;
        // Each of malloc's arenas would reserve address space, and threads would soon use it all up.
        Command command{.words = {file},
                        .folder = folder_.path(),
                        .environment = {"MALLOC_ARENA_MAX=1", formatted("KATA_VERSION={}", request_.version)},
                        .memory_mib = request_.limits.memory_mib,
                        .output_bytes = request_.limits.output_mib << 20,
                        .inputs = {file},
                        .has_fixed_addresses = program_.mode != BuildMode::diagnosis};
        if (program_.product == Product::program) {
            give_input(command);
        } else {
            choose_tests(command);
        }
        if (counter_) {
            counter_->attach_to(command);
        } else {
            command.environment.push_back("GCOV_PREFIX=" + folder_.path().string());
        }
        if (program_.mode == BuildMode::diagnosis) {
            command.memory_mib = 0;
            command.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
            command.environment.push_back(
                formatted("ASAN_OPTIONS=handle_abort=1:handle_sigill=1:detect_leaks=0:detect_stack_use_after_"
                          "return=1:allow_addr2line=1:hard_rss_limit_mb={}",
                          request_.limits.memory_mib));
        }
        return command;
    }

    void give_input(Command& command) const {
        write_scratch_file(command.inputs.emplace_back(folder_ / "input"), request_.input);
        const std::string script =
            formatted("ulimit -S -t {}; exec \"$0\" <input {}", cpu_seconds(),
                      program_.mode == BuildMode::diagnosis || request_.keeps_errors ? "" : "2>/dev/null");
        command.words = Words{"sh", "-c", script} + command.words;
        command.time_limit = std::chrono::seconds(request_.limits.wall_seconds);
    }

    void choose_tests(Command& command) const {
        const TestSelection& tests = request_.tests;
        command.environment.insert(command.environment.end(), {"GTEST_FILTER=" + test_filter(tests),
                                                               "GTEST_BRIEF=1", "RC_PARAMS=seed=1970"});
        if (!is_logged()) {
            command.environment.push_back("KATA_SPAR=" + (folder_ / "reply").string());
            return;
        }
        write_scratch_file(command.outputs.emplace_back(folder_ / "log"));
        command.environment.insert(
            command.environment.end(),
            {"KATA_LOG=" + (folder_ / "log").string(), formatted("KATA_CPU_SECONDS={}", cpu_seconds()),
             formatted("KATA_WALL_SECONDS={}", request_.limits.wall_seconds),
             formatted("KATA_STOP_AT_FAILURE={:d}", tests.stops_at_first_failure)});
    }

    void throw_if_machine_is_at_fault(const RunResult& result) const {
        const bool did_not_start = is_logged() && result.test_log.empty() &&
                                   result.ending == Ending::exited &&
                                   (result.status == 126 || result.status == 127);
        if (did_not_start) {
            throw Error(formatted("the tests were built, but cannot be started from {}. {}",
                                  program_.built.executable.file.string(), trimmed(result.output)));
        }
        for (const std::string& line : lines_of(is_logged() ? result.output : "")) {
            if (line.starts_with("life kata cannot write") ||
                (counter_ && mentions(line, "profiling:") && mentions(line, "rror writing"))) {
                throw Error(formatted(
                    "the tests could not be judged, but not because of your code: {}. Make room in {}", line,
                    folder_.path().parent_path().string()));
            }
        }
    }

    const RunnableProgram& program_;
    const RunRequest& request_;
    TemporaryFolder folder_;
    std::optional<LineCounter> counter_;
    ProcessResult process_;
};

}  // namespace

RunResult run_program(const RunnableProgram& program, const RunRequest& request, Compiler& compiler,
                      Processes& processes) {
    const Run run(program, request, processes);
    // If it is killed a second time, that is the program's own doing.
    return was_killed_from_outside(run.process())
               ? Run(program, request, processes).result(compiler, processes)
               : run.result(compiler, processes);
}

}  // namespace life::kata
