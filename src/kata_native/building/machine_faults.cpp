#include "kata_native/building/machine_faults.hpp"

#include <algorithm>

#include "life/error.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

struct MachineFault {
    std::vector<std::string_view> signs;
    std::string remedy;
};

const std::vector<MachineFault> machine_faults{
    {{"No space left on device", "quota exceeded", "File size limit exceeded", "File too large"},
     "Make room in the temporary folder and in the cache's folder"},
    {{"Read-only file system", "Input/output error", "annot create temporary file",
      "unable to make temporary file"},
     "Check the temporary folder and the cache's folder"},
    {{"signal terminated program", "terminated with signal", "failed due to signal",
      "unable to execute command", "cannot execute", "Resource temporarily unavailable"},
     "Try again"},
    {{"cannot find -l", "unable to find library", "cannot open crt", "libasan", "libclang_rt"},
     "'life kata doctor' says what to install"},
};

[[noreturn]] void throw_fault(std::string_view cause, const std::string& remedy) {
    throw Error("the build failed, but not because of your code: " + std::string(trimmed(cause)) + ". " +
                remedy);
}

}  // namespace

void throw_if_machine_is_at_fault(const ProcessResult& failure, const Sources& sources) {
    if (failure.end == ProcessResult::End::signalled ||
        (failure.end == ProcessResult::End::exited && failure.output.empty())) {
        throw_fault("the compiler was stopped, or did not start", "Try again");
    }
    for (const std::string& line : lines_of(failure.output)) {
        for (const auto& [signs, remedy] : machine_faults) {
            // The compiler quotes the code, which may have the same words in it.
            const auto is_the_tools_own = [&](std::string_view sign) {
                return mentions(line, sign) && std::ranges::none_of(sources, [&](const auto& file) {
                           return mentions(file.second, sign);
                       });
            };
            if (std::ranges::any_of(signs, is_the_tools_own)) {
                throw_fault(line, remedy);
            }
        }
    }
}

void throw_for_framework_failure(const std::string& messages) {
    const std::size_t start = messages.rfind('\n', messages.find("error")) + 1;
    throw_fault(messages.substr(start, messages.find('\n', start) - start),
                "'life kata doctor' says what to install");
}

}  // namespace life::kata
