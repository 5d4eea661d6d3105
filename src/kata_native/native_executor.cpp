#include "kata_native/native_executor.hpp"

#include "kata_native/building/syntax_trees.hpp"
#include "kata_native/running/coverage.hpp"
#include "kata_native/running/remembered_runs.hpp"
#include "system/parallel.hpp"

namespace life::kata {

std::vector<BuildResult> NativeExecutor::build(const std::vector<BuildRequest>& batch,
                                               const OnProgress& on_progress) {
    std::vector<BuildResult> results;
    for (const BuiltProgram& built : build_batch(compiler_, precompiling_, batch, on_progress)) {
        const BuildRequest& request = batch[results.size()];
        const ProgramId id = built.executable.file.string();
        results.push_back({built.succeeded, built.executable.messages, id, describe_units(request, built)});
        const bool names_lines = request.mode == BuildMode::coverage || request.mode == BuildMode::diagnosis;
        if (const std::scoped_lock lock(programs_mutex_); built.executable.exists()) {
            programs_.try_emplace(id, RunnableProgram{built, request.product, request.mode,
                                                      names_lines ? request.sources : Sources()});
        }
    }
    return results;
}

std::map<std::string, CompiledUnit> NativeExecutor::describe_units(const BuildRequest& request,
                                                                   const BuiltProgram& built) {
    std::map<std::string, CompiledUnit> units;
    std::vector<Job> jobs;
    for (const auto& [unit, object] : built.objects) {
        if (request.mode == BuildMode::coverage && request.product != Product::test_program) {
            jobs.emplace_back([&, file = object, description = &units[unit]] {
                *description = describe_object(file, request.sources, compiler_, processes_);
            });
        }
    }
    run_in_parallel(jobs);
    return units;
}

std::vector<RunResult> NativeExecutor::run(const std::vector<RunRequest>& batch) {
    std::vector<RunResult> results(batch.size());
    std::vector<Job> jobs;
    jobs.reserve(batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index) {
        jobs.emplace_back([&, index] {
            const RunRequest& request = batch[index];
            results[index] = remembered_or_run(request, compiler_.cache(), [&] {
                return run_program(program_with(request.program), request, compiler_, processes_);
            });
        });
    }
    run_in_parallel(jobs);
    return results;
}

BuildResult NativeExecutor::parse(const Sources& sources, const std::vector<std::string>& units) {
    return syntax_trees_of(sources, units, compiler_);
}

const RunnableProgram& NativeExecutor::program_with(const ProgramId& id) {
    const std::scoped_lock lock(programs_mutex_);
    return programs_.at(id);
}

}  // namespace life::kata
