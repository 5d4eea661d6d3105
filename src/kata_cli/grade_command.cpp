#include <algorithm>
#include <iostream>

#include "classroom/caching_grader.hpp"
#include "classroom/class_grader.hpp"
#include "classroom/class_report.hpp"
#include "classroom/feedback.hpp"
#include "classroom/judging_grader.hpp"
#include "classroom/spreadsheet.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/guard_stack.hpp"
#include "kata_cli/kata_session.hpp"
#include "kata_files/folders.hpp"
#include "life/error.hpp"
#include "system/file_lock.hpp"
#include "system/parallel.hpp"
#include "system/progress.hpp"
#include "system/temporary_folder.hpp"
#include "text/escape.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

using namespace classroom;

void write_grades(const std::filesystem::path& folder, const std::vector<Grade>& grades,
                  const Assignment& assignment) {
    Sources files{{"grades.csv", grades_csv(grades, assignment)},
                  {"report.html", class_report(grades, assignment)}};
    for (const Grade& grade : grades) {
        files["feedback/" + grade.student + ".txt"] = feedback_for(grade, assignment);
    }
    write_sources(folder, files);
}

}  // namespace

int grade_command(const Options& options) {
    const LessonCatalogue catalogue(options.courses);
    const Assignment assignment = assignment_of(options.lessons, catalogue.lessons);
    const std::filesystem::path out = options.output;
    const std::vector<Submission> submissions = submissions_in(options.folder, out);
    if (submissions.empty()) {
        throw Error(options.folder + " is empty: it should hold a folder or a zip for each student");
    }
    const unsigned jobs = options.jobs > 0 ? options.jobs : core_count();
    GuardStack guards(!options.no_sandbox, jobs);
    create_directories(out / ".marks");
    const FileLock lock(out / ".marks/lock");

    const TemporaryFolder cache;
    JudgingGrader judging(guards.toolchain(), cache.path(), guards.outermost(), {.wall_seconds = 60});
    CachingGrader grader(judging, out / ".marks",
                         formatted("{} {} {}", LIFE_VERSION, judging.compiler_version(), options.no_sandbox));
    std::cerr << formatted(
        "Submissions to grade: {}. If this is stopped, the same command goes on from there.\n",
        submissions.size());
    std::vector<Grade> grades;
    {
        Progress progress("student");
        grades = ClassGrader(assignment, catalogue.ids(), grader)
                     .grade_all(submissions, jobs,
                                [&](std::size_t done) { progress.report(done, submissions.size()); });
    }
    write_grades(out, grades, assignment);
    std::cout << formatted(
        "Students graded: {}. With a note to read: {}.\n{} holds grades.csv, report.html and feedback/.\n",
        grades.size(), std::ranges::count_if(grades, [](const Grade& grade) { return !grade.notes.empty(); }),
        printable(options.output));
    return 0;
}

}  // namespace life::kata
