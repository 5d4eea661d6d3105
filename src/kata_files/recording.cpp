#include "kata_files/recording.hpp"

#include <fmt/chrono.h>

#include "judge/advice/coach.hpp"
#include "judge/reporting/replay.hpp"
#include "kata_files/saves.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

CheckTime time_now() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return {formatted("{:%Y-%m-%d %H:%M:%S}", local), now};
}

}  // namespace

std::string record_verdict(const Workspace& workspace, const Lesson& lesson, const Verdict& verdict) {
    workspace.record_check(verdict, time_now());
    std::string addition;
    if (!verdict.passed() && workspace.history().have_passed_before(lesson.id, verdict.files)) {
        addition +=
            "\nThese files have passed before, so the lesson counts as passed until you change them.\n";
    }
    if (lesson.stages.size() > 1) {
        const std::size_t stages_done = verdict.light() == Light::green ? verdict.stages_done : 0;
        addition += costs_of(lesson, workspace.note_stage(lesson.id, stages_done, verdict.files));
    }
    return addition;
}

std::string take_hint(const Workspace& workspace, const Lesson& lesson, const Verdict& verdict) {
    const NextTask task = next_task(lesson, verdict);
    return hint_for(task, task.hints.empty() ? 0 : workspace.count_hint(lesson.id, task.key));
}

std::string replay_of(const Workspace& workspace, const Lesson& lesson) {
    const std::vector<Attempt> attempts = attempts_at(lesson, workspace.history());
    if (attempts.empty()) {
        throw Error(lesson.id + " has not been checked yet, so there is nothing to replay");
    }
    const Saves saves(workspace.own("saves"));
    return replay_page(lesson, attempts, [&](const WorkFingerprint& work) { return saves.find(work); });
}

}  // namespace life::kata
