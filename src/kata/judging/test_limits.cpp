#include "kata/judging/test_limits.hpp"

#include <csignal>
#include <cstring>

#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {

TestResult forced_ending(const std::string& name, const ProcessResult& process) {
    if (process.end == ProcessResult::End::flooded || process.code == SIGXFSZ) {
        return {name, Outcome::flooded};
    }
    if (process.end == ProcessResult::End::timed_out || process.code == SIGPROF || process.code == SIGALRM ||
        process.code == SIGXCPU) {
        return {name, Outcome::hung};
    }
    const std::size_t assertion = process.output.rfind("Assertion");
    const bool is_memory = process.output.find("bad_alloc") != std::string::npos;
    return {name, is_memory ? Outcome::out_of_memory : Outcome::crashed,
            assertion == std::string::npos ? strsignal(process.code)
                                           : std::string(trimmed(process.output.substr(assertion, 300)))};
}

void note_limit(TestResult& test, const TestLimits& limits) {
    if (test.outcome == Outcome::hung) {
        test.detail =
            formatted("The limit is {} s of computing, or {} s in all.", cpu_seconds, limits.wall_seconds);
    } else if (test.outcome == Outcome::out_of_memory) {
        test.detail = formatted("The limit is {} MiB.", limits.memory_mib);
    }
}

}  // namespace life::kata
