#pragma once

#include "kata/judging/judge.hpp"
#include "kata_cli/study.hpp"

namespace life::kata {

/// The real compiler and all that stands on it.
struct Workshop {
    Workshop(const Toolchain& toolchain, Processes& processes, const std::filesystem::path& fallback_cache);
    explicit Workshop(Study& study);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop();

    BuildCache cache;
    SystemCompiler compiler;
    Builder builder{compiler};
    TestRunner runner;
    Judge judge{builder, runner};
};

}  // namespace life::kata
