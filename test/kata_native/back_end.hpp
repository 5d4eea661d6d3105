#pragma once

#include "kata_cli/installation.hpp"
#include "kata_native/native_executor.hpp"
#include "system/own_program.hpp"
#include "system/posix_processes.hpp"

namespace life::kata {

/// The compiler that a student would get, behind the cache that all the tests share.
struct NativeBackEnd {
    explicit NativeBackEnd(const Toolchain& toolchain = find_toolchain())
        : compiler(toolchain, cache, processes) {}

    static std::filesystem::path tests_cache() {
        const char* chosen = std::getenv("LIFE_TEST_CACHE");
        return (chosen != nullptr ? chosen : own_program().parent_path().parent_path() / "kata-cache") /
               "life/builds";
    }

    PosixProcesses processes;
    BuildCache cache{tests_cache()};
    Compiler compiler;
    NativeExecutor executor{compiler, processes};
};

/// What a student gets where there is no clang.
struct GccBackEnd : NativeBackEnd {
    GccBackEnd()
        : NativeBackEnd({{"g++"}, find_toolchain().include_folders, find_toolchain().library_folders}) {}
};

}  // namespace life::kata
