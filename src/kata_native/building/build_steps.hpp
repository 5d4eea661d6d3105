#pragma once

#include <mutex>

#include "judge/sources/sources.hpp"
#include "kata_native/building/build_cache.hpp"
#include "kata_native/building/toolchain.hpp"

namespace life::kata {

/// What one command of the compiler made. It stays where it is for as long as this program runs.
struct Artifact {
    /// Empty if the code is at fault.
    std::filesystem::path file{};
    std::string messages{};
    /// For an object, the objects of its precompiled header, which it must be linked with.
    std::vector<std::filesystem::path> companions{};

    bool exists() const { return !file.empty(); }
};

enum class Effort {
    build,
    /// It only looks in the cache.
    look
};

struct BuildStep {
    /// Without its "-o".
    Words words;
    std::string output;
    Sources sources{};
    std::vector<std::filesystem::path> earlier_builds{};
    /// Otherwise the copies are removed: they may be a solution's, which students' code must not find.
    bool keeps_sources = false;
    std::size_t output_bytes = Command().output_bytes;
};

/// Runs each step once, among copies of its sources, so that it sees no other file and no later save. Several
/// threads may call it at once.
class BuildSteps {
public:
    /// Steps are the same only if the `identity` of their tools is too.
    BuildSteps(std::string identity, const BuildCache& cache, Processes& processes)
        : identity_(std::move(identity)), cache_(cache), processes_(processes) {}

    /// Throws Error if the machine is at fault, and not the code.
    Artifact build(const BuildStep& step, Effort effort = Effort::build);

private:
    void run(const BuildStep& step, const std::string& key, const std::filesystem::path& into);

    std::string identity_;
    const BuildCache& cache_;
    Processes& processes_;
    /// By cache key. Failures are not kept on disk, in case the machine was at fault in a way that we missed.
    std::map<std::string, std::string> failures_;
    std::mutex failures_mutex_;
};

}  // namespace life::kata
