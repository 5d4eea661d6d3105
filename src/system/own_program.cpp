#include "system/own_program.hpp"

#ifdef __APPLE__
#include <array>
#include <mach-o/dyld.h>
#endif

namespace life {

std::filesystem::path own_program() {
#ifdef __APPLE__
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data());
#else
    return std::filesystem::canonical("/proc/self/exe");
#endif
}

}  // namespace life
