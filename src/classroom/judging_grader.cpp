#include "classroom/judging_grader.hpp"

#include "judge/advice/coach.hpp"
#include "judge/sources/includes.hpp"
#include "kata_native/native_executor.hpp"
#include "life/error.hpp"
#include "system/temporary_folder.hpp"
#include "text/formatted.hpp"

namespace life::classroom {

JudgingGrader::JudgingGrader(kata::Toolchain toolchain, const std::filesystem::path& shared_cache,
                             Processes& processes, kata::Limits limits)
    : shared_(shared_cache),
      compiler_(std::move(toolchain), shared_, processes),
      processes_(processes),
      limits_(limits) {}

void JudgingGrader::prepare(const kata::Lesson& lesson) {
    const std::scoped_lock lock(preparing_);
    if (prepared_.contains(lesson.id)) {
        return;
    }
    kata::NativeExecutor executor(compiler_, processes_);
    if (const kata::Verdict verdict = kata::LessonJudge(executor, limits_).judge(lesson, lesson.solution, {});
        !verdict.passed()) {
        throw Error(
            formatted("nobody can be graded, because the solution of {} does not pass here. 'life kata "
                      "verify' may say why. Its verdict is: {}",
                      lesson.id, kata::next_task(lesson, verdict).request));
    }
    prepared_.insert(lesson.id);
}

void JudgingGrader::prepare_frameworks(const std::string& includes) {
    kata::NativeExecutor executor(compiler_, processes_);
    kata::build_one(executor, {{{"test/a.cpp", includes}}, {"test/a.cpp"}});
}

Mark JudgingGrader::mark(const kata::Lesson& lesson, const kata::Sources& files) {
    prepare(lesson);
    try {
        for (const std::string& unit : kata::units_under(files, "test/")) {
            if (const std::string includes = kata::frameworks_in(kata::included_sources(files, unit));
                !includes.empty()) {
                prepare_frameworks(includes);
            }
        }
        const TemporaryFolder own;
        const kata::BuildCache cache(own.path(), &shared_);
        kata::Compiler compiler(compiler_, cache);
        kata::NativeExecutor executor(compiler, processes_);
        return mark_of(
            lesson, kata::LessonJudge(executor, limits_).judge(lesson, files, {.diagnoses_crashes = false}));
    } catch (const Error& error) {
        throw NotGraded(error.what());
    }
}

}  // namespace life::classroom
