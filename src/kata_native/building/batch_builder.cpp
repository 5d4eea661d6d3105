#include "kata_native/building/batch_builder.hpp"

#include <algorithm>
#include <list>

#include "embedded/harness_text.hpp"
#include "judge/sources/includes.hpp"
#include "kata_native/building/machine_faults.hpp"
#include "system/parallel.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

const std::string harness_unit = "test/kata_harness.cpp";

struct Compilation {
    std::string unit;
    BuildMode mode;
    Sources files;
    Artifact object{};
};

using Compilations = std::vector<const Compilation*>;

/// The linker names files in the cache, which mean nothing to a student.
std::string with_units_named(std::string messages, const Compilations& compilations) {
    for (const Compilation* each : compilations) {
        messages = replaced(replaced(messages, each->object.file.string(), each->unit),
                            (each->object.file.parent_path() / "").string(), "");
    }
    return messages;
}

class BatchBuilder {
public:
    BatchBuilder(Compiler& compiler, Precompiling precompiling, const std::vector<BuildRequest>& batch,
                 const OnProgress& on_progress)
        : compiler_(compiler),
          precompiling_(precompiling),
          batch_(batch),
          on_progress_(on_progress),
          parts_(batch.size()),
          built_(batch.size()) {}

    std::vector<BuiltProgram> build() {
        for (std::size_t index = 0; index < batch_.size(); ++index) {
            plan(index);
        }
        compile_all();
        link_all();
        return built_;
    }

private:
    void plan(std::size_t index) {
        const BuildRequest& request = batch_[index];
        for (const std::string& unit : request.units) {
            const bool is_optimised =
                request.mode == BuildMode::plain && request.optimised_units.contains(unit);
            parts_[index].push_back(compilation_of({unit, is_optimised ? BuildMode::optimised : request.mode,
                                                    included_sources(request.sources, unit).files}));
        }
        if (request.product == Product::test_program) {
            parts_[index].push_back(compilation_of(
                {harness_unit, BuildMode::plain, {{harness_unit, std::string(embedded::harness_text)}}}));
        }
    }

    const Compilation* compilation_of(Compilation wanted) {
        const auto same = std::ranges::find_if(compilations_, [&](const Compilation& other) {
            return other.unit == wanted.unit && other.mode == wanted.mode && other.files == wanted.files;
        });
        return same != compilations_.end() ? &*same : &compilations_.emplace_back(std::move(wanted));
    }

    void compile_all() {
        std::vector<Job> jobs;
        for (Compilation& each : compilations_) {
            jobs.emplace_back([this, &each] {
                each.object = compile_unit(compiler_, each.files, each.unit, each.mode,
                                           each.unit == harness_unit ? Precompiling::never : precompiling_);
                if (each.unit == harness_unit && !each.object.exists()) {
                    throw_for_framework_failure(each.object.messages);
                }
                count_step();
            });
        }
        run_in_parallel(jobs);
        for (std::size_t index = 0; index < batch_.size(); ++index) {
            built_[index].succeeded = true;
            for (const Compilation* part : parts_[index]) {
                if (!part->object.exists()) {
                    built_[index] = {part->object};
                    break;
                }
                built_[index].executable.messages += part->object.messages;
                built_[index].objects[part->unit] = part->object.file;
            }
        }
    }

    void link_all() {
        std::vector<Job> jobs;
        jobs.reserve(batch_.size());
        for (std::size_t index = 0; index < batch_.size(); ++index) {
            jobs.emplace_back([this, index] {
                if (built_[index].succeeded && batch_[index].product != Product::nothing) {
                    link(batch_[index], parts_[index], built_[index]);
                }
                count_step();
            });
        }
        run_in_parallel(jobs);
    }

    void link(const BuildRequest& request, const Compilations& parts, BuiltProgram& built) {
        std::vector<Artifact> objects(parts.size());
        std::ranges::transform(parts, objects.begin(), &Compilation::object);
        const Artifact linked = compiler_.for_mode(request.mode).link(objects, request.product, request.mode);
        if (linked.exists()) {
            built.executable.file = linked.file;
        } else if (std::ranges::all_of(objects,
                                       [](const Artifact& each) { return each.companions.empty(); })) {
            built = {{{}, with_units_named(linked.messages, parts)}};
        } else {  // Only a plain build shows that no precompiled header is at fault.
            built =
                build_batch(compiler_, Precompiling::never, {request}, [](std::size_t, std::size_t) {}).at(0);
        }
    }

    void count_step() {
        const std::scoped_lock lock(progress_mutex_);
        on_progress_(++steps_done_, compilations_.size() + batch_.size());
    }

    Compiler& compiler_;
    Precompiling precompiling_;
    const std::vector<BuildRequest>& batch_;
    const OnProgress& on_progress_;
    std::list<Compilation> compilations_;
    /// For each request.
    std::vector<Compilations> parts_;
    std::vector<BuiltProgram> built_;
    std::mutex progress_mutex_;
    std::size_t steps_done_ = 0;
};

}  // namespace

std::vector<BuiltProgram> build_batch(Compiler& compiler, Precompiling precompiling,
                                      const std::vector<BuildRequest>& batch, const OnProgress& on_progress) {
    return BatchBuilder(compiler, precompiling, batch, on_progress).build();
}

}  // namespace life::kata
