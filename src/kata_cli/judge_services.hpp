#pragma once

#include "judge/judging/judge.hpp"
#include "kata_cli/kata_session.hpp"
#include "kata_native/native_executor.hpp"

namespace life::kata {

/// The judge, wired to this machine's compiler and the user's cache.
struct JudgeServices {
    JudgeServices(const Toolchain& toolchain, Processes& processes,
                  const std::filesystem::path& fallback_cache);
    explicit JudgeServices(KataSession& session);
    JudgeServices(const JudgeServices&) = delete;
    JudgeServices& operator=(const JudgeServices&) = delete;
    ~JudgeServices();

    BuildCache cache;
    Compiler compiler;
    NativeExecutor executor;
    LessonJudge judge{executor};
};

}  // namespace life::kata
