#pragma once

#include "judge/execution/lesson_executor.hpp"
#include "kata_native/building/build_cache.hpp"

namespace life::kata {

/// Calls `run`, unless the request allows an earlier result and the cache has one.
RunResult remembered_or_run(const RunRequest& request, const BuildCache& cache,
                            const std::function<RunResult()>& run);

}  // namespace life::kata
