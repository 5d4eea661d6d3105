#include "kata_cli/judge_services.hpp"

#include "kata_cli/installation.hpp"

namespace life::kata {

JudgeServices::JudgeServices(const Toolchain& toolchain, Processes& processes,
                             const std::filesystem::path& fallback_cache, Precompiling precompiling)
    : trims_cache(precompiling != Precompiling::ahead),
      cache(cache_folder(fallback_cache)),
      compiler(toolchain, cache, processes),
      executor(compiler, processes, precompiling) {}

JudgeServices::JudgeServices(KataSession& session, Precompiling precompiling)
    : JudgeServices(session.toolchain, session.processes, session.workspace.root() / ".kata/builds",
                    precompiling) {}

JudgeServices::~JudgeServices() {
    if (trims_cache) {
        cache.trim(std::uintmax_t{2} << 30, std::chrono::minutes(10));
    }
}

}  // namespace life::kata
