#pragma once

#include <memory>

#include "judge/execution/lesson_executor.hpp"
#include "kata_native/building/build_steps.hpp"
#include "kata_native/building/compiler_facts.hpp"

namespace life::kata {

/// A precompiled header, which may be built on others. The default is none.
struct Precompiled {
    std::filesystem::path file{};
    /// Its own, and those of the headers that it is built on.
    std::vector<std::filesystem::path> folders{};
    /// They hold the code of its functions, so that a unit need not.
    std::vector<std::filesystem::path> objects{};
    /// The names of the system's headers that it has taken in.
    std::set<std::string> outside{};
    /// The lesson's headers that it has taken in.
    Sources headers{};

    bool exists() const { return !file.empty(); }
};

/// The commands of g++ or clang, behind a cache. Several threads may call it at once. Each function throws
/// Error if the machine is at fault, and not the code.
class Compiler {
public:
    Compiler(Toolchain toolchain, const BuildCache& cache, Processes& processes);

    /// The same compiler behind another cache.
    Compiler(const Compiler& other, const BuildCache& cache);

    const CompilerFacts& facts() const { return facts_; }
    const BuildCache& cache() const { return cache_; }

    /// Itself if it is clang, and otherwise any clang that is installed. Throws Error if there is none.
    std::unique_ptr<Compiler> as_clang() const;

    /// Differs if its objects would.
    std::string identity() const;

    /// Itself, or the spare compiler if that mode needs it.
    Compiler& for_mode(BuildMode mode);

    Artifact compile(const Sources& files, const std::string& unit, BuildMode mode,
                     const Precompiled& header = {}, Effort effort = Effort::build);
    Artifact check_syntax(const Sources& files, const std::string& unit);
    /// Only with clang. The tree is in the artifact's messages.
    Artifact syntax_tree(const Sources& files, const std::string& unit, const Precompiled& header);

    /// `text` may include the `headers`. The artifact's companion, if it has one, is its own object.
    Artifact precompile(const std::string& text, const Sources& headers, BuildMode mode,
                        const Precompiled& base, Effort effort);

    Artifact link(const std::vector<Artifact>& objects, Product product, BuildMode mode);

    /// The command that reads what objects of the coverage mode count.
    Words gcov();

private:
    Words compile_words(BuildMode mode, const Precompiled& header) const;

    Toolchain toolchain_;
    const BuildCache& cache_;
    Processes& processes_;
    CompilerFacts facts_;
    BuildSteps steps_{facts_.identity, cache_, processes_};
    std::unique_ptr<Compiler> spare_;
};

}  // namespace life::kata
