#include "classroom/judging_marker.hpp"

#include <future>

#include "life/error.hpp"
#include "system/temporary_folder.hpp"

namespace life::classroom {

JudgingMarker::JudgingMarker(kata::Toolchain toolchain, const std::filesystem::path& shared_cache,
                             Processes& processes, kata::TestLimits limits)
    : shared_(shared_cache),
      compiler_(std::move(toolchain), shared_, processes),
      runner_(processes, limits) {}

void JudgingMarker::prepare(const kata::Lesson& lesson) {
    const std::scoped_lock lock(preparing_);
    if (prepared_.contains(lesson.id)) {
        return;
    }
    // The bugs are built while the solution's tests wait for their precompiled header.
    kata::Builder builder(compiler_);
    kata::Judge judge(builder, runner_);
    const auto bugs = std::async(std::launch::async, [&] { judge.build_bugs(lesson); });
    if (const kata::Verdict verdict = judge.judge(lesson, lesson.solution); !verdict.passed()) {
        throw Error("nobody can be graded, because the solution of " + lesson.id +
                    " does not pass here: 'life kata verify' should say why. " +
                    verdict.build_problem.substr(0, verdict.build_problem.find('\n')));
    }
    prepared_.insert(lesson.id);
}

void JudgingMarker::prepare_frameworks(const std::string& includes) {
    try {
        kata::Builder(compiler_).tests({{"test/a.cpp", includes}}, {"test/a.cpp"});
    } catch (const kata::BuildFailure&) {
        return;  // The student's own build will fail in the same way, and their mark will say so.
    }
}

Mark JudgingMarker::mark(const kata::Lesson& lesson, const kata::Sources& files) {
    prepare(lesson);
    for (const std::string& unit : kata::units_under(files, "test/")) {
        if (const std::string includes = kata::frameworks_in(kata::closure_of(files, unit));
            !includes.empty()) {
            prepare_frameworks(includes);
        }
    }
    const TemporaryFolder own;
    const kata::BuildCache cache(own.path(), &shared_);
    kata::SystemCompiler compiler(compiler_, cache);
    kata::Builder builder(compiler);
    return mark_of(lesson, kata::Judge(builder, runner_).judge(lesson, files, {.finds_crashes = false}));
}

}  // namespace life::classroom
