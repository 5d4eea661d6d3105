#pragma once

#include <functional>
#include <vector>

namespace life {

using Job = std::function<void()>;

/// Starts the jobs in order, one to a core. When all have ended it rethrows the exception of the earliest
/// that threw, so the same jobs always fail in the same way.
void run_in_parallel(const std::vector<Job>& jobs);

}  // namespace life
