#pragma once

#include "kata/course.hpp"
#include "kata/judge.hpp"
#include "kata/system_compiler.hpp"
#include "kata/workspace.hpp"
#include "system/posix_processes.hpp"

namespace life::kata {

/// The command line, as typed.
struct Options {
    std::string workspace;
    std::string id;
    std::vector<std::string> rest;
    bool json = false;
    bool matrix = false;
};

/// The course and a workspace, which may not exist yet.
struct Study {
    explicit Study(const Options& options);

    /// Makes the workspace if need be. Returns the lesson files that it wrote.
    std::vector<std::string> set_up(bool restores);
    /// Brings the workspace up to this release. Throws Error if there is none.
    void open();
    /// With no id, the lesson whose folder we are in, or else the current one.
    const Lesson& lesson(const std::string& id) const;

    PosixProcesses processes;
    Toolchain toolchain;
    Course course;
    std::vector<Lesson> lessons;
    Workspace workspace;
};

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
