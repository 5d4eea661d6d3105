#pragma once

#include "judge/execution/lesson_executor.hpp"
#include "kata_web/executor/covered_lines.hpp"
#include "kata_web/executor/host.hpp"

namespace life::kata {

struct WebProgram {
    Sources sources{};
    Product product = Product::program;
    BuildMode mode = BuildMode::plain;
    /// The key of each unit's object.
    std::map<std::string, std::string> objects{};
};

std::vector<RunResult> run_in_workers(const std::vector<RunRequest>& batch,
                                      const std::map<ProgramId, WebProgram>& programs, Host& host);

/// As the host lists them.
std::vector<CodeRegion> regions_from(const Json& regions);

}  // namespace life::kata
