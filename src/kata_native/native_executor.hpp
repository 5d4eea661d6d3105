#pragma once

#include <mutex>

#include "kata_native/running/program_runner.hpp"

namespace life::kata {

/// Builds with this machine's compiler, and runs each program as a process. Several threads may call it at
/// once.
class NativeExecutor : public LessonExecutor {
public:
    NativeExecutor(Compiler& compiler, Processes& processes,
                   Precompiling precompiling = Precompiling::on_demand)
        : compiler_(compiler), processes_(processes), precompiling_(precompiling) {}

    std::vector<BuildResult> build(const std::vector<BuildRequest>& batch,
                                   const OnProgress& on_progress) override;
    BuildResult parse(const Sources& sources, const std::vector<std::string>& units) override;
    std::vector<RunResult> run(const std::vector<RunRequest>& batch) override;

    /// For a program that is to be started with the user's own terminal.
    std::filesystem::path file_of(const ProgramId& id) { return program_with(id).built.executable.file; }

private:
    const RunnableProgram& program_with(const ProgramId& id);
    std::map<std::string, CompiledUnit> describe_units(const BuildRequest& request,
                                                       const BuiltProgram& built);

    Compiler& compiler_;
    Processes& processes_;
    Precompiling precompiling_;
    std::map<ProgramId, RunnableProgram> programs_;
    std::mutex programs_mutex_;
};

}  // namespace life::kata
