#include "judge/judging/judge.hpp"

#include "judge/judging/closed_judge.hpp"
#include "judge/judging/file_checks.hpp"
#include "judge/judging/open_judge.hpp"

namespace life::kata {

Verdict LessonJudge::judge(const Lesson& lesson, const Sources& files, const JudgeOptions& options) {
    Verdict verdict = blank_verdict(lesson);
    verdict.files = files;
    verdict.file_problem = file_problem_in(lesson, files);
    if (verdict.file_problem.empty()) {
        verdict.unused_files = unused_files_in(lesson, files);
        verdict.obstacle = obstacle_in(lesson, files);
    }
    if (lesson.is_open) {
        OpenJudge(executor_, limits_, lesson, options).complete(verdict);
    } else {
        ClosedJudge(executor_, limits_, lesson, options).complete(verdict);
    }
    // A refactoring counts only if it keeps the behaviour.
    if (verdict.structure && verdict.acceptance.is_green()) {
        verdict.structure = structure_of(executor_, limits_, lesson, files);
    }
    return verdict;
}

}  // namespace life::kata
