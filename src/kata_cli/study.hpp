#pragma once

#include "kata/compiling/system_compiler.hpp"
#include "kata/course/course.hpp"
#include "kata/workspace/workspace.hpp"
#include "kata_cli/options.hpp"
#include "system/posix_processes.hpp"

namespace life::kata {

/// The lessons in the folders, and then ours. A lesson hides any with its ID in ours or an earlier folder.
struct Catalogue {
    explicit Catalogue(const std::vector<std::string>& folders);

    std::set<std::string> ids() const;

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

}  // namespace life::kata
