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
    std::vector<std::string> courses;
    std::string id;
    std::vector<std::string> rest;
    std::string folder;
    std::string output;
    std::vector<std::string> lessons;
    std::string ci;
    std::string from;
    std::string card;
    double minutes = 45;
    double swap_minutes = 5;
    unsigned jobs = 0;
    bool json = false;
    bool matrix = false;
    bool no_sandbox = false;
    bool prepares = false;
};

/// The lessons in the folders, and then ours. A lesson hides any with its ID in ours or an earlier folder.
struct Catalogue {
    explicit Catalogue(const std::vector<std::string>& folders);

    Course course;
    std::vector<Lesson> lessons;
};

/// The lessons and a workspace, which may not exist yet.
struct Study : Catalogue {
    explicit Study(const Options& options);

    /// Makes the workspace if need be. Returns the lesson files that it wrote.
    std::vector<std::string> set_up(bool restores);
    /// Brings the workspace up to this release. Throws Error if there is none.
    void open();
    /// With no id, the lesson whose folder we are in, or else the current one.
    const Lesson& lesson(const std::string& id) const;

    PosixProcesses processes;
    Toolchain toolchain;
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
