#pragma once

#include <mutex>

#include "kata/compiling/build_cache.hpp"
#include "kata/compiling/compiler.hpp"
#include "system/processes.hpp"

namespace life::kata {

struct Toolchain {
    /// g++ or clang++, as a command and any arguments.
    std::vector<std::string> compiler;
    /// Where GoogleTest and RapidCheck are, in case the compiler would not find them.
    std::vector<std::filesystem::path> include_folders;
    std::vector<std::filesystem::path> library_folders;
};

/// The folders that it may read, beyond the system's own.
std::vector<std::filesystem::path> folders_of(const Toolchain& toolchain, Processes& processes);

/// The real compiler, behind a cache. It precompiles the test frameworks' headers that a file includes.
class SystemCompiler : public Compiler {
public:
    /// Throws Error if the compiler does not run.
    SystemCompiler(Toolchain toolchain, const BuildCache& cache, Processes& processes);

    /// The same compiler behind another cache.
    SystemCompiler(const SystemCompiler& other, const BuildCache& cache);

    /// The first line of its --version.
    const std::string& version() const { return version_; }

    Built compile(const Closure& closure, const std::string& unit, Flavour flavour) override;
    std::vector<std::string> gcov() override;
    Built link(const std::vector<Built>& inputs, Target target, Flavour flavour) override;

private:
    using Words = std::vector<std::string>;

    Words compile_words(Flavour flavour) const;
    std::filesystem::path precompiled(const std::string& includes, Flavour flavour);
    Built build(const Words& words, const Sources& sources,
                const std::vector<std::filesystem::path>& earlier_builds, const std::string& output);

    Toolchain toolchain_;
    const BuildCache& cache_;
    Processes& processes_;
    std::string version_;
    bool is_clang_ = false;
    bool has_gold_ = false;
    /// Tells one installation of the compiler and the libraries from another.
    std::string identity_;
    /// Failures are not kept on disk, since a full disk looks like one.
    std::map<std::string, std::string> failures_;
    std::mutex failures_mutex_;
};

}  // namespace life::kata
