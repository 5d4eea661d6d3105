#pragma once

#include "kata_cli/installation.hpp"
#include "kata_native/native_executor.hpp"
#include "system/own_program.hpp"
#include "system/posix_processes.hpp"

namespace life::kata {

/// This machine's compiler, behind the cache that all the tests share.
template <Linking linking>
struct NativeBackEnd {
    static std::filesystem::path tests_cache() {
        const char* chosen = std::getenv("LIFE_TEST_CACHE");
        return (chosen != nullptr ? chosen : own_program().parent_path().parent_path() / "kata-cache") /
               "life/builds";
    }

    Toolchain toolchain() {
        Toolchain found = find_toolchain(processes);
        found.linking = linking;
        return found;
    }

    PosixProcesses processes;
    BuildCache cache{tests_cache()};
    Compiler compiler{toolchain(), cache, processes};
    NativeExecutor executor{compiler, processes};
};

}  // namespace life::kata
