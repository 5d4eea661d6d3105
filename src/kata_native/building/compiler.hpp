#pragma once

#include <mutex>

#include "judge/execution/lesson_executor.hpp"
#include "judge/sources/includes.hpp"
#include "kata_native/building/build_cache.hpp"
#include "kata_native/building/toolchain.hpp"

namespace life::kata {

/// What one command of the compiler made. It stays where it is for as long as this program runs.
struct Artifact {
    /// Empty if the code is at fault.
    std::filesystem::path file{};
    std::string messages{};

    bool exists() const { return !file.empty(); }
};

/// The name under which a test program looks for a shared library in the folder that it runs in.
inline const std::string swappable_library = "liblesson.so";

/// g++ or clang, behind a cache. It precompiles the test frameworks' headers that a file includes. Several
/// threads may call it at once. Each function throws Error if the machine is at fault, and not the code.
class Compiler {
public:
    enum class Target { program, test_program, shared_library };

    Compiler(Toolchain toolchain, const BuildCache& cache, Processes& processes);

    /// The same compiler behind another cache.
    Compiler(const Compiler& other, const BuildCache& cache);

    /// The first line of its --version.
    const std::string& version() const { return version_; }
    Linking linking() const { return toolchain_.linking; }
    const BuildCache& cache() const { return cache_; }

    Artifact compile(const IncludedSources& included, const std::string& unit, BuildMode mode);
    Artifact link(const std::vector<std::filesystem::path>& inputs, Target target, BuildMode mode);

    /// The command that reads what objects of the coverage mode count.
    Words gcov();

private:
    Words compile_words(BuildMode mode) const;
    std::filesystem::path precompiled(const std::string& includes, BuildMode mode);
    Artifact build(const Words& words, const Sources& sources,
                   const std::vector<std::filesystem::path>& earlier_builds, const std::string& output);

    Toolchain toolchain_;
    const BuildCache& cache_;
    Processes& processes_;
    std::string version_;
    bool is_clang_ = false;
    bool has_gold_ = false;
    /// Tells one installation of the compiler and the libraries from another.
    std::string identity_;
    /// By cache key. Failures are not kept on disk, in case the machine was at fault in a way that we missed.
    std::map<std::string, std::string> failures_;
    std::mutex failures_mutex_;
};

}  // namespace life::kata
