#include "kata_native/running/remembered_runs.hpp"

#include <fmt/ranges.h>

#include "judge/execution/test_log.hpp"
#include "system/files.hpp"
#include "text/formatted.hpp"

namespace life::kata {

RunResult remembered_or_run(const RunRequest& request, const BuildCache& cache,
                            const std::function<RunResult()>& run) {
    if (!request.may_reuse) {
        return run();
    }
    const TestSelection& tests = request.tests;
    const std::string key = fingerprint(
        {{request.program, formatted("{} {} {} {} {} {}", request.version, request.limits.cpu_seconds,
                                     request.limits.memory_mib, tests.stops_at_first_failure,
                                     fmt::join(tests.only, ":"), fmt::join(tests.left_out, ","))}});
    if (const std::optional<std::filesystem::path> earlier = cache.find(key)) {
        return {.output = read_file(*earlier / "output"), .test_log = read_file(*earlier / "log")};
    }
    RunResult result = run();
    const TestLog log = read_test_log(result.test_log, request.limits);
    if (result.ending == Ending::exited && result.status == 0 && log.is_finished &&
        (tests.stops_at_first_failure || (TestRun{log.tests}.is_green() && log.outside.passed()))) {
        cache.get(key, [&](const std::filesystem::path& into) {
            write_scratch_file(into / "output", result.output);
            write_scratch_file(into / "log", result.test_log);
        });
    }
    return result;
}

}  // namespace life::kata
