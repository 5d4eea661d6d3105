#include "kata_native/building/batch_builder.hpp"

#include <algorithm>
#include <list>

#include "embedded/harness_text.hpp"
#include "kata_native/building/machine_faults.hpp"
#include "system/parallel.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

const std::string harness_unit = "test/kata_harness.cpp";

struct Compilation {
    std::string unit;
    BuildMode mode;
    IncludedSources included;
    Artifact object{};
};

using Compilations = std::vector<const Compilation*>;

std::vector<fs::path> objects_of(const Compilations& compilations) {
    std::vector<fs::path> objects(compilations.size());
    std::ranges::transform(compilations, objects.begin(),
                           [](const Compilation* each) { return each->object.file; });
    return objects;
}

Compilations tests_among(Compilations compilations) {
    std::erase_if(compilations, [](const Compilation* each) { return !each->unit.starts_with("test/"); });
    return compilations;
}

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
    BatchBuilder(Compiler& compiler, const std::vector<BuildRequest>& batch, const OnProgress& on_progress)
        : compiler_(compiler),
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
            parts_[index].push_back(
                compilation_of({unit, request.mode, included_sources(request.sources, unit)}));
        }
        if (request.product == Product::test_program) {
            // The harness shares the first unit's precompiled header, since a second would cost seconds.
            const std::string includes =
                request.units.empty() ? "" : frameworks_in(parts_[index].front()->included);
            const Sources harness{{harness_unit, includes + std::string(embedded::harness_text)}};
            parts_[index].push_back(
                compilation_of({harness_unit, BuildMode::plain, included_sources(harness, harness_unit)}));
        }
    }

    const Compilation* compilation_of(Compilation wanted) {
        const auto same = std::ranges::find_if(compilations_, [&](const Compilation& other) {
            return other.unit == wanted.unit && other.mode == wanted.mode &&
                   other.included.files == wanted.included.files;
        });
        return same != compilations_.end() ? &*same : &compilations_.emplace_back(std::move(wanted));
    }

    void compile_all() {
        std::vector<Job> jobs;
        for (Compilation& each : compilations_) {
            jobs.emplace_back([this, &each] {
                each.object = compiler_.compile(each.included, each.unit, each.mode);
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
        std::map<Compilations, std::vector<std::size_t>> by_tests;
        std::vector<Job> jobs;
        for (std::size_t index = 0; index < batch_.size(); ++index) {
            const BuildRequest& request = batch_[index];
            if (!built_[index].succeeded || request.product == Product::nothing) {
                count_step();
            } else if (compiler_.linking() == Linking::shared && request.product == Product::test_program &&
                       request.mode == BuildMode::plain) {
                by_tests[tests_among(parts_[index])].push_back(index);
            } else {
                jobs.emplace_back([this, index] { link_whole(index); });
            }
        }
        for (const auto& [tests, group] : by_tests) {
            plan_shared_links(group, jobs);
        }
        run_in_parallel(jobs);
        for (const auto& [guest, host] : hosts_) {
            if (built_[guest].succeeded) {
                take_link(guest, built_[host].executable);
            }
        }
    }

    /// The first of the group is linked with the objects that all of them have. Each of the others runs that
    /// program, with a library of its own objects.
    void plan_shared_links(const std::vector<std::size_t>& group, std::vector<Job>& jobs) {
        const auto is_common = [&](const Compilation* part) {
            return std::ranges::all_of(
                group, [&](std::size_t index) { return std::ranges::count(parts_[index], part) > 0; });
        };
        std::optional<std::size_t> host;
        for (const std::size_t index : group) {
            Compilations common;
            Compilations own;
            std::ranges::partition_copy(parts_[index], std::back_inserter(common), std::back_inserter(own),
                                        is_common);
            if (own.empty()) {
                jobs.emplace_back([this, index] { link_whole(index); });
            } else if (host) {
                hosts_[index] = *host;
                jobs.emplace_back([this, index, own] { link_with_library(index, {}, own); });
            } else {
                host = index;
                jobs.emplace_back([this, index, common, own] { link_with_library(index, common, own); });
            }
        }
    }

    void link_whole(std::size_t index) {
        const BuildRequest& request = batch_[index];
        const Compiler::Target target =
            request.product == Product::program ? Compiler::Target::program : Compiler::Target::test_program;
        take_link(index, compiler_.link(objects_of(parts_[index]), target, request.mode));
        count_step();
    }

    /// With no common objects, it links only the library.
    void link_with_library(std::size_t index, const Compilations& common, const Compilations& own) {
        const Artifact library =
            compiler_.link(objects_of(own), Compiler::Target::shared_library, BuildMode::plain);
        built_[index].library = library.file;
        if (!library.exists()) {
            take_link(index, library);
        } else if (!common.empty()) {
            std::vector<fs::path> inputs = objects_of(common);
            inputs.push_back(library.file);
            take_link(index, compiler_.link(inputs, Compiler::Target::test_program, BuildMode::plain));
        }
        count_step();
    }

    void take_link(std::size_t index, const Artifact& linked) {
        built_[index].succeeded = linked.exists();
        built_[index].executable.file = linked.file;
        if (!linked.exists()) {
            built_[index].executable.messages = with_units_named(linked.messages, parts_[index]);
        }
    }

    void count_step() {
        const std::scoped_lock lock(progress_mutex_);
        on_progress_(++steps_done_, compilations_.size() + batch_.size());
    }

    Compiler& compiler_;
    const std::vector<BuildRequest>& batch_;
    const OnProgress& on_progress_;
    std::list<Compilation> compilations_;
    /// For each request.
    std::vector<Compilations> parts_;
    std::vector<BuiltProgram> built_;
    /// For each request that runs another's program, that other one.
    std::map<std::size_t, std::size_t> hosts_;
    std::mutex progress_mutex_;
    std::size_t steps_done_ = 0;
};

}  // namespace

std::vector<BuiltProgram> build_batch(Compiler& compiler, const std::vector<BuildRequest>& batch,
                                      const OnProgress& on_progress) {
    return BatchBuilder(compiler, batch, on_progress).build();
}

}  // namespace life::kata
