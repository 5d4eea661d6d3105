#pragma once

#include <functional>
#include <vector>

namespace life {

using Job = std::function<void()>;

unsigned core_count();

/// Starts the jobs in order, so many at a time. When all have ended it rethrows the exception of the earliest
/// that threw, so the same jobs always fail in the same way.
void run_in_parallel(const std::vector<Job>& jobs, unsigned at_once = core_count());

}  // namespace life
