#include "judge/execution/crash_report.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "text/strings.hpp"

namespace life::kata {
namespace {

/// The first row that fits is the cause.
const std::vector<std::pair<CrashCause, std::vector<std::string_view>>> signs_of_causes{
    {CrashCause::destroyed_local, {"stack-use-after-"}},
    {CrashCause::freed_memory, {"heap-use-after-free"}},
    {CrashCause::bad_delete, {"attempting double-free", "attempting free", "dealloc-mismatch"}},
    {CrashCause::null_pointer, {"null pointer", "zero page", "!= pointer()", "!= nullptr"}},
    {CrashCause::empty_optional, {"_M_is_engaged", "disengaged"}},
    {CrashCause::stack_overflow, {"stack-overflow"}},
    {CrashCause::out_of_bounds,
     {"-buffer-", "out of bounds", "negative-size", "container-overflow", "size()", "empty()"}},
    {CrashCause::division_by_zero, {"division by zero", "FPE"}},
    {CrashCause::missing_return, {"end of a value-returning function"}},
    {CrashCause::pure_virtual_call, {"pure virtual"}},
    {CrashCause::terminated, {"terminate called", "terminating"}},
    {CrashCause::failed_assertion, {"Assertion", "assertion"}},
    {CrashCause::aborted, {"ABRT"}},
};

/// The line from where it says what is wrong, without addresses, or "" if it does not say.
std::string finding_in(const std::string& line) {
    for (const std::string_view label : {"runtime error: ", "ERROR: AddressSanitizer: "}) {
        if (const std::size_t at = line.find(label); at != std::string::npos) {
            const std::string finding = line.substr(at + label.size());
            return finding.substr(0, std::min({finding.find(" on address"), finding.find(" on unknown"),
                                               finding.find(" on 0x"), finding.find(": (")}));
        }
    }
    for (const std::string_view start : {"Assertion '", "Assertion `", "libc++abi: ", "terminate called",
                                         "pure virtual method", "Hint: address"}) {
        if (const std::size_t at = line.find(start); at != std::string::npos) {
            return line.substr(at, 300);
        }
    }
    return "";
}

/// A frame reads "#2 0x55d in f(int) /cache/key/src/a.cpp:12:5".
std::optional<SourceLine> source_line_in(const std::string& line, const Sources& sources) {
    std::optional<SourceLine> found;
    for (const auto& [path, text] : sources) {
        const std::size_t at = line.find(path + ":");
        const bool is_whole_path =
            at != std::string::npos && (at == 0 || line[at - 1] == '/' || line[at - 1] == ' ');
        if (is_whole_path && (!found || path.size() > found->path.size())) {
            found = {path, std::atoi(line.substr(at + path.size() + 1).c_str())};
        }
    }
    return found;
}

}  // namespace

Crash read_crash_report(const std::string& output, const Sources& sources) {
    Crash crash;
    std::string findings;
    bool is_in_stack = false;
    for (const std::string& line : lines_of(output)) {
        const bool is_frame = !findings.empty() && trimmed(line).starts_with('#');
        if (is_in_stack && !is_frame) {
            break;  // Any later stack is that of the memory's making or freeing.
        }
        is_in_stack = is_frame;
        const std::string finding = is_frame ? "" : finding_in(line);
        findings += finding;
        crash.description = crash.description.empty() ? finding : crash.description;
        const auto place = is_frame || !finding.empty() ? source_line_in(line, sources) : std::nullopt;
        if (place && std::ranges::count(crash.stack, *place) == 0) {
            crash.stack.push_back(*place);
        }
    }
    const auto row = std::ranges::find_if(
        signs_of_causes, [&](const auto& signs) { return mentions_any(findings, signs.second); });
    crash.cause = row != signs_of_causes.end() ? row->first : CrashCause::unknown;
    return crash;
}

}  // namespace life::kata
