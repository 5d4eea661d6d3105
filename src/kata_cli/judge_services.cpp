#include "kata_cli/judge_services.hpp"

#include "kata_cli/installation.hpp"

namespace life::kata {

JudgeServices::JudgeServices(const Toolchain& toolchain, Processes& processes,
                             const std::filesystem::path& fallback_cache)
    : cache(cache_folder(fallback_cache)),
      compiler(toolchain, cache, processes),
      executor(compiler, processes) {}

JudgeServices::JudgeServices(KataSession& session)
    : JudgeServices(session.toolchain, session.processes, session.workspace.root() / ".kata/builds") {}

JudgeServices::~JudgeServices() {
    cache.trim(std::uintmax_t{2} << 30, std::chrono::minutes(30));
}

}  // namespace life::kata
