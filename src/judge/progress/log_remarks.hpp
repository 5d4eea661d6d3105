#pragma once

#include "judge/progress/history.hpp"

namespace life::kata {

/// The checks as text, in the order of their times, with remarks on how test-first they were.
std::string describe_log(std::vector<CheckRecord> log);

}  // namespace life::kata
