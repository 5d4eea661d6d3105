#include "classroom/judging_marker.hpp"

#include "kata/coach.hpp"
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
    if (const kata::Verdict verdict = judge(lesson, lesson.solution, shared_); !verdict.passed()) {
        const kata::NextTask task = next_task(lesson, verdict);
        throw Error("nobody can be graded, because the solution of " + lesson.id +
                    " does not pass here. Try 'life kata verify'. " + task.request + " " + task.evidence);
    }
    // A student may include either framework, whichever the solution does.
    for (const std::string header : {"gtest/gtest.h", "gmock/gmock.h"}) {
        kata::Builder(compiler_).tests({{"test/a.cpp", "#include <" + header + ">\n"}}, {"test/a.cpp"});
    }
    prepared_.insert(lesson.id);
}

Mark JudgingMarker::mark(const kata::Lesson& lesson, const kata::Sources& files) {
    prepare(lesson);
    const TemporaryFolder own;
    return mark_of(lesson, judge(lesson, files, kata::BuildCache(own.path(), &shared_)));
}

kata::Verdict JudgingMarker::judge(const kata::Lesson& lesson, const kata::Sources& files,
                                   const kata::BuildCache& cache) {
    kata::SystemCompiler compiler(compiler_, cache);
    kata::Builder builder(compiler);
    return kata::Judge(builder, runner_).judge(lesson, files, {.finds_crashes = false});
}

}  // namespace life::classroom
