// Giving a verdict on the student's files.

#include <algorithm>
#include <iostream>

#include "kata/coaching/matrix.hpp"
#include "kata/coaching/report.hpp"
#include "kata/coaching/script_json.hpp"
#include "kata/coaching/tutor.hpp"
#include "kata/screens/terminal_desk.hpp"
#include "kata/screens/watch.hpp"
#include "kata/workspace/costs.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/workshop.hpp"
#include "system/progress.hpp"
#include "system/terminals.hpp"

namespace life::kata {
namespace {

/// Judges the lesson's files and records the verdict, with a progress bar if that is slow. The text is what
/// any requests have cost.
std::pair<Verdict, std::string> check(Study& study, Workshop& workshop, const Lesson& lesson,
                                      Judging judging) {
    Progress progress("build");
    judging.on_progress = [&](std::size_t done, std::size_t total) { progress.report(done, total); };
    const std::vector<LogEntry> log = study.workspace.log();
    if (can_redraw(STDERR_FILENO) && std::ranges::count(log, lesson.id, &LogEntry::lesson) == 0) {
        std::cerr << "Compiling. The first check of a lesson takes longest.\n";
    }
    const Sources files = study.workspace.files_of(lesson.id);
    const Verdict verdict = workshop.judge.judge(lesson, files, judging);
    study.workspace.record_check(files, verdict, time_of_day());
    return {verdict, note_costs(study.workspace, lesson, files, verdict, study.processes)};
}

}  // namespace

int watch_command(const Options& options) {
    Study study(options);
    study.set_up(false);
    const Lesson& first = study.lesson(options.id);
    Workshop workshop(study);
    TerminalDesk desk;
    Watch(study.workspace, study.lessons, workshop.judge, study.processes, desk, [&](bool is_cancelled) {
        study.processes.set_cancelled(is_cancelled);
    }).run(static_cast<std::size_t>(&first - study.lessons.data()));
    return 0;
}

int check_command(const Options& options) {
    Study study(options);
    const Lesson& lesson = study.lesson(options.id);
    study.open();
    Workshop workshop(study);
    const Look look = standard_output_look();
    Judging judging{.is_thorough = options.matrix};
    if (!options.json) {
        judging.on_light = [&](const Verdict& verdict) {
            std::cout << light_line(lesson, verdict, look) << std::flush;
        };
    }
    const auto [verdict, costs] = check(study, workshop, lesson, judging);
    std::cout << (options.json ? verdict_to_json(lesson, verdict)
                               : verdict_body(lesson, verdict, look) + costs);
    if (options.matrix) {
        (options.json ? std::cerr : std::cout) << '\n' << matrix_of(lesson, verdict);
    }
    return verdict.passed() ? 0 : 1;
}

int hint_command(const Options& options) {
    Study study(options);
    const Lesson& lesson = study.lesson(options.id);
    study.open();
    Workshop workshop(study);
    std::cout << next_hint(study.workspace, lesson, check(study, workshop, lesson, {}).first,
                           standard_output_look());
    return 0;
}

}  // namespace life::kata
