#include <iostream>

#include <fmt/ranges.h>

#include "kata/costs.hpp"
#include "kata/diagnostics.hpp"
#include "kata/doctor.hpp"
#include "kata/json.hpp"
#include "kata/terminal_desk.hpp"
#include "kata/test_checks.hpp"
#include "kata/tutor.hpp"
#include "kata/verify.hpp"
#include "kata/watch.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/installation.hpp"
#include "life/error.hpp"
#include "system/progress.hpp"
#include "system/system_clock.hpp"
#include "system/temporary_folder.hpp"

namespace life::kata {
namespace {

/// Judges the lesson's files and records the verdict, with a progress bar if that is slow. The text is what
/// any requests have cost.
std::pair<Verdict, std::string> check(Study& study, Workshop& workshop, const Lesson& lesson,
                                      Judging judging) {
    const SystemClock clock;
    Progress progress(progress_terminal(), clock, "build");
    judging.on_progress = [&](std::size_t done, std::size_t total) { progress.report(done, total); };
    const std::vector<LogEntry> log = study.workspace.log();
    if (progress_terminal() != nullptr && std::ranges::count(log, lesson.id, &LogEntry::lesson) == 0) {
        std::cerr << "Compiling. The first check of a lesson takes longest.\n";
    }
    const Sources files = study.workspace.files_of(lesson.id);
    const Verdict verdict = workshop.judge.judge(lesson, files, judging);
    study.workspace.record_check(files, verdict, time_of_day());
    return {verdict, note_costs(study.workspace, lesson, files, verdict, study.processes)};
}

/// With no `main`, the code is a whole program.
int build_and_start(Study& study, const Sources& code, const std::optional<std::string>& main,
                    std::vector<std::string> arguments) {
    try {
        Workshop workshop(study);
        const Built program =
            main ? workshop.builder.program(overlaid(study.course.library, code), units_under(code, "src/"),
                                            *main)
                 : workshop.builder.program(code, units_under(code, "src/"), Flavour::optimised);
        arguments.insert(arguments.begin(), program.file.string());
    } catch (const BuildFailure& failure) {
        std::cerr << paragraphs("It does not compile yet:\n" + explain_build_failure(failure.what()),
                                {.width = SIZE_MAX});
        return 1;
    }
    become(arguments);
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

int run_command(const Options& options) {
    Study study(options);
    const Lesson& lesson = study.lesson(options.id);
    study.open();
    const Sources files = study.workspace.files_of(lesson.id);
    if (const std::string problem = lesson.program || lesson.is_open ? missing_file_message(lesson, files)
                                                                     : lesson.id + " has no program to run";
        !problem.empty()) {
        throw Error(problem);
    }
    return build_and_start(study, code_in(files), lesson.program, options.rest);
}

int play_command(const Options& options) {
    Study study(options);
    study.open();
    const OwnLibrary own = own_library(study.workspace, study.lessons);
    std::cerr << (own.lessons.empty()
                      ? "You have not begun any of the game's classes yet, so this is built from ours.\n"
                      : fmt::format("Building the game on your code from {}.\n",
                                    fmt::join(own.lessons, ", ")));
    return build_and_start(study, own.files, study.course.play_program, options.rest);
}

int verify_command(const Options& options) {
    PosixProcesses processes;
    const Course course = load_course(lessons_folder());
    std::vector<std::string> folders = options.rest.empty() ? options.courses : options.rest;
    if (folders.empty()) {
        folders = {course.folder};
    }
    std::vector<Lesson> lessons;
    for (const std::string& folder : folders) {
        const bool is_id =
            !std::filesystem::exists(folder + "/lesson.toml") && folder.find('/') == std::string::npos &&
            (!std::filesystem::exists(folder) || std::filesystem::exists(course.folder / folder));
        const std::vector<Lesson> more =
            is_id ? std::vector{lesson_named(Catalogue(options.courses).lessons, folder)}
                  : load_lessons(course, folder);
        lessons.insert(lessons.end(), more.begin(), more.end());
    }
    const TemporaryFolder fallback_cache;
    Workshop workshop(find_toolchain(processes), processes, fallback_cache.path());
    bool is_sound = true;
    for (const Lesson& lesson : lessons) {
        const std::vector<std::string> problems = verify_lesson(lesson, workshop.judge, workshop.builder);
        std::cout << fmt::format(
            "{:<6} {}: {}\n", problems.empty() ? "ok" : "FAILED", lesson.id,
            lesson.is_open ? "open"
                           : fmt::format("{} bugs, {} variants", lesson.bugs.size(), lesson.variants.size()));
        for (const std::string& problem : problems) {
            std::cout << paragraphs("  " + problem, {.width = SIZE_MAX});
        }
        std::cout << std::flush;
        is_sound = is_sound && problems.empty();
    }
    return is_sound ? 0 : 1;
}

int doctor_command(const Options& options) {
    PosixProcesses processes;
    std::cout << "ok       " << Catalogue(options.courses).lessons.size() << " lessons" << std::endl;
    bool is_ready = true;
    for (const Finding& finding : examine(find_toolchain(processes), processes)) {
        const bool is_well = finding.cure.empty();
        std::cout << fmt::format("{:<8} {}{}\n",
                                 is_well             ? "ok"
                                 : finding.is_needed ? "MISSING"
                                                     : "optional",
                                 finding.subject, is_well ? "" : ": " + finding.cure);
        is_ready = is_ready && (is_well || !finding.is_needed);
    }
    return is_ready ? 0 : 1;
}

}  // namespace life::kata
