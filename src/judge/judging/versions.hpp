#pragma once

#include "judge/course/lesson.hpp"
#include "judge/execution/lesson_executor.hpp"

namespace life::kata {

/// The builds that try a student's tests on each version of a lesson's code. The versions are numbered: the
/// solution, then each variant, and then each bug.
class Versions {
public:
    /// In the second, the edits that fit in a SwitchedCode share the first build.
    enum class Builds { one_each, shared };

    Versions(const Lesson& lesson, const BuildRequest& on_solution, Builds builds);

    const std::vector<BuildRequest>& builds() const { return builds_; }

    /// Takes the results of builds(). Throws Error if one of the lesson's edits did not build.
    std::vector<RunRequest> runs(const std::vector<BuildResult>& built) const;

    /// A build of just that version, in which each line has its own number.
    BuildRequest build_of(std::size_t version) const;

private:
    struct Version {
        /// None for the solution.
        const Edit* edit = nullptr;
        std::size_t build = 0;
        std::uint32_t id = 0;
    };

    const Lesson& lesson_;
    BuildRequest on_solution_;
    std::vector<BuildRequest> builds_;
    std::vector<Version> versions_;
};

/// The program of a build that has only the lesson's own code in it. Throws Error if it failed.
ProgramId our_program(const Lesson& lesson, const std::string& name, const BuildResult& built);

}  // namespace life::kata
