#include "kata/judging/case_runner.hpp"

#include <algorithm>

#include "system/files.hpp"
#include "system/temporary_folder.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

std::string first_difference(const std::string& expected, const std::string& actual) {
    const auto same = std::string_view(expected.begin(), std::ranges::mismatch(expected, actual).in1);
    const auto line_of = [start = same.rfind('\n') + 1](const std::string& text) {
        const std::size_t end = text.find('\n', start);
        return start >= text.size() ? "nothing more"
                                    : formatted("\"{}\"{}", text.substr(start, end - start),
                                                end == std::string::npos ? " with no newline" : "");
    };
    return formatted("Line {} of the output should be: {}\nYour program prints: {}",
                     std::ranges::count(same, '\n') + 1, line_of(expected), line_of(actual));
}

}  // namespace

TestResult run_case(Processes& processes, const TestLimits& limits, const std::filesystem::path& program,
                    const Case& example) {
    const TemporaryFolder folder;
    write_scratch_file(folder / "input", example.input);
    const ProcessResult process = processes.run(
        {{"sh", "-c", formatted("ulimit -S -t {}; exec \"$0\" <input 2>/dev/null", cpu_seconds), program},
         folder.path(),
         {"GCOV_PREFIX=" + folder.path().string()},
         std::chrono::seconds(limits.wall_seconds),
         limits.memory_mib,
         output_mib << 20,
         {program, folder / "input"}});
    TestResult result = process.end == ProcessResult::End::exited ? TestResult{example.name, Outcome::passed}
                                                                  : forced_ending(example.name, process);
    if (result.passed() && (process.output != example.output || process.code != example.status)) {
        result.outcome = Outcome::failed;
        result.detail =
            process.code == example.status
                ? ""
                : formatted("The exit status should be {}, but is {}.\n", example.status, process.code);
        result.detail +=
            process.output == example.output ? "" : first_difference(example.output, process.output);
    }
    note_limit(result, limits);
    result.detail += result.passed() ? "" : "\nThe input is:\n" + example.input;
    return result;
}

}  // namespace life::kata
