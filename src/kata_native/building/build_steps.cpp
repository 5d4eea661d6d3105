#include "kata_native/building/build_steps.hpp"

#include <fmt/ranges.h>

#include "kata_native/building/machine_faults.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

/// Leaves the cache's entry unfinished.
struct CodeIsAtFault : Error {
    using Error::Error;
};

void remove_copies(const Sources& sources, const fs::path& folder) {
    for (const auto& [path, text] : sources) {
        fs::remove_all(folder / *fs::path(path).begin());
    }
}

}  // namespace

Artifact BuildSteps::build(const BuildStep& step, Effort effort) {
    const std::string key = fingerprint(
        overlaid(step.sources, {{"", formatted("{}\n{}", identity_, fmt::join(step.words, "\n"))}}));
    try {
        const std::optional<fs::path> folder =
            effort == Effort::look ? cache_.find(key)
                                   : cache_.get(key, [&](const fs::path& into) { run(step, key, into); });
        return folder ? Artifact{*folder / step.output, read_file(*folder / "warnings")} : Artifact{};
    } catch (const CodeIsAtFault& failure) {
        return {{}, failure.what()};
    }
}

void BuildSteps::run(const BuildStep& step, const std::string& key, const fs::path& into) {
    if (const std::scoped_lock lock(failures_mutex_); failures_.contains(key)) {
        throw CodeIsAtFault(failures_.at(key));
    }
    for (const auto& [path, text] : step.sources) {
        write_scratch_file(into / path, text);
    }
    const ProcessResult result = processes_.run({.words = step.words + Words{"-o", step.output},
                                                 .folder = into,
                                                 .output_bytes = step.output_bytes,
                                                 .inputs = step.earlier_builds,
                                                 .outputs = {into}});
    if (!step.keeps_sources || !result.succeeded()) {
        remove_copies(step.sources, into);
    }
    if (!result.succeeded()) {
        throw_if_machine_is_at_fault(result, step.sources);
        const std::scoped_lock lock(failures_mutex_);
        throw CodeIsAtFault(failures_[key] = result.end == ProcessResult::End::timed_out
                                                 ? "error: the compiler did not finish within two minutes"
                                                 : result.output);
    }
    write_scratch_file(into / "warnings", result.output);
}

}  // namespace life::kata
