// Grading a class here, and one student on Gradescope.

#include <iostream>
#include <unistd.h>

#include <fmt/format.h>

#include "classroom/class_report.hpp"
#include "classroom/feedback.hpp"
#include "classroom/grader.hpp"
#include "classroom/guards.hpp"
#include "classroom/json.hpp"
#include "classroom/judging_marker.hpp"
#include "classroom/remembering_marker.hpp"
#include "classroom/spreadsheet.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/installation.hpp"
#include "life/error.hpp"
#include "system/file_lock.hpp"
#include "system/files.hpp"
#include "system/parallel.hpp"
#include "system/progress.hpp"
#include "system/system_clock.hpp"
#include "system/temporary_folder.hpp"
#include "system/text.hpp"

namespace life::classroom {
namespace {

namespace fs = std::filesystem;

/// The guards that a student's code runs behind, each wrapped round the one before.
class Guards {
public:
    Guards(bool has_sandbox, unsigned jobs) : toolchain(kata::find_toolchain(machine_)) {
        const bool is_root = geteuid() == 0;
        wrap<Queued>(jobs);
        if (is_root) {
            wrap<Unprivileged>();
        }
        if (has_sandbox) {
            if (const std::string problem = wrap<Sandboxed>(kata::folders_of(toolchain, machine_)).problem();
                !problem.empty()) {
                throw Error(
                    "students' code cannot be isolated, because bubblewrap 0.8 or later does not start (" +
                    problem + "). Mend that, or add --no-sandbox to let their code run with your rights");
            }
        }
        if (has_sandbox || is_root) {
            wrap<Capped>(has_sandbox ? 32 : 256);
        }
    }

    Processes& outermost() { return layers_.empty() ? machine_ : *layers_.back(); }

private:
    template <class Guard, class... Settings>
    Guard& wrap(Settings... settings) {
        return static_cast<Guard&>(*layers_.emplace_back(std::make_unique<Guard>(outermost(), settings...)));
    }

    PosixProcesses machine_;
    std::vector<std::unique_ptr<Processes>> layers_;

public:
    const kata::Toolchain toolchain;
};

std::set<std::string> ids_of(const std::vector<kata::Lesson>& lessons) {
    std::set<std::string> ids;
    for (const kata::Lesson& lesson : lessons) {
        ids.insert(lesson.id);
    }
    return ids;
}

void write_grades(const fs::path& folder, const std::vector<Grade>& grades, const Assignment& assignment) {
    kata::Sources files{{"grades.csv", grades_csv(grades, assignment)},
                        {"report.html", class_report(grades, assignment)}};
    for (const Grade& grade : grades) {
        files["feedback/" + grade.student + ".txt"] = feedback_for(grade, assignment);
    }
    kata::write_sources(folder, files);
}

}  // namespace
}  // namespace life::classroom

namespace life::kata {

using namespace classroom;

int grade_command(const Options& options) {
    const Catalogue catalogue(options.courses);
    const Assignment assignment = assignment_of(options.lessons, catalogue.lessons);
    const std::filesystem::path out = options.output;
    const std::vector<Submission> submissions = submissions_in(options.folder, out);
    if (submissions.empty()) {
        throw Error(options.folder + " is empty: it should hold a folder or a zip for each student");
    }
    const unsigned jobs = options.jobs > 0 ? options.jobs : core_count();
    Guards guards(!options.no_sandbox, jobs);
    create_directories(out / ".marks");
    const FileLock lock(out / ".marks/lock");

    const TemporaryFolder cache;
    JudgingMarker judging(guards.toolchain, cache.path(), guards.outermost(), {.wall_seconds = 60});
    RememberingMarker marker(
        judging, out / ".marks",
        fmt::format("{} {} {}", LIFE_VERSION, judging.compiler_version(), options.no_sandbox));
    std::cerr << fmt::format(
        "Submissions to grade: {}. If this is stopped, the same command goes on from there.\n",
        submissions.size());
    std::vector<Grade> grades;
    {
        const SystemClock clock;
        Progress progress(progress_terminal(), clock, "student");
        grades = Grader(assignment, ids_of(catalogue.lessons), marker)
                     .grade_all(submissions, jobs,
                                [&](std::size_t done) { progress.report(done, submissions.size()); });
    }
    write_grades(out, grades, assignment);
    std::cout << fmt::format(
        "Students graded: {}. With a note to read: {}.\n{} holds grades.csv, report.html and feedback/.\n",
        grades.size(), std::ranges::count_if(grades, [](const Grade& grade) { return !grade.notes.empty(); }),
        printable(options.output));
    return 0;
}

int autograde_command(const Options& options) {
    const SystemClock clock;
    const auto start = clock.now();
    const std::filesystem::path root = std::filesystem::absolute(options.folder);
    const Catalogue catalogue(options.courses);
    const Assignment assignment = assignment_of(options.lessons, catalogue.lessons);
    // One compiler at a time, and 512 MiB for the tests, stay within Gradescope's 768 MB.
    Guards guards(false, options.prepares ? core_count() : 1);
    const std::filesystem::path cache = root / "grader/cache";
    create_directories(cache);
    permissions(cache, std::filesystem::perms{0711});
    JudgingMarker marker(guards.toolchain, cache, guards.outermost(),
                         {.wall_seconds = 60, .memory_mib = 512});
    if (options.prepares) {
        for (const SetLesson& set : assignment) {
            marker.prepare(set.lesson);
        }
        marker.prepare_frameworks("#include <gtest/gtest.h>\n#include <gmock/gmock.h>\n");
        return 0;
    }
    const auto write_results = [&](const Grade& grade) {
        write_file(root / "results/results.json",
                   gradescope_results(grade, assignment,
                                      std::chrono::duration<double>(clock.now() - start).count()));
    };
    const auto write_so_far = [&](Grade grade) {
        grade.notes.emplace_back("grading was stopped before it had finished");
        write_results(grade);
    };
    write_results(
        Grader(assignment, ids_of(catalogue.lessons), marker).grade({"", root / "submission"}, write_so_far));
    return 0;
}

}  // namespace life::kata
