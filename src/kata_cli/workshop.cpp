#include "kata_cli/workshop.hpp"

#include "kata_cli/installation.hpp"

namespace life::kata {

Workshop::Workshop(const Toolchain& toolchain, Processes& processes,
                   const std::filesystem::path& fallback_cache)
    : cache(cache_folder(fallback_cache)), compiler(toolchain, cache, processes), runner(processes) {}

Workshop::Workshop(Study& study)
    : Workshop(study.toolchain, study.processes, study.workspace.root() / ".kata/builds") {}

Workshop::~Workshop() {
    cache.trim(std::uintmax_t{2} << 30, std::chrono::minutes(30));
}

}  // namespace life::kata
