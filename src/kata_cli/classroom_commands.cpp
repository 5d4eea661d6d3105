// Getting a lesson to the students, and their work back.

#include <iostream>

#include <fmt/format.h>

#include "classroom/archives.hpp"
#include "classroom/authoring.hpp"
#include "classroom/bundle.hpp"
#include "kata/test_checks.hpp"
#include "kata/tutor.hpp"
#include "kata/verify.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/installation.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"
#include "system/text.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

/// A folder that is in the way may be replaced only if it is an earlier hand-out of that lesson.
void check_is_free_for_handout(const Course& course, const fs::path& folder) {
    if (fs::exists(folder) && !fs::is_empty(folder) &&
        (!fs::exists(folder / "lesson.toml") || load_lesson(course, folder).kind != LessonKind::handout)) {
        throw Error(folder.string() +
                    " is there already, and is not a hand-out: choose another folder for -o");
    }
}

}  // namespace

int new_command(const Options& options) {
    const Catalogue catalogue(options.courses);
    const fs::path folder = options.folder;
    if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder))) {
        throw Error(folder.string() +
                    " is there already: name a new folder, whose name will be the lesson's ID");
    }
    const std::string id = lesson_id_of(folder);
    const Lesson model = options.id.empty() ? load_lesson(catalogue.course, catalogue.course.scaffold)
                                            : lesson_named(catalogue.lessons, options.id);
    check_has_answers(model);
    write_sources(folder, classroom::editable_copy_of(model));
    std::cout << "Made the lesson " << id << ". Start with its README.md and lesson.toml, and check it with "
              << "'life kata verify " << printable(folder.string()) << "'.\n";
    return 0;
}

int handout_command(const Options& options) {
    const Course course = load_course(lessons_folder());
    PosixProcesses processes;
    const TemporaryFolder fallback_cache;
    Workshop workshop(find_toolchain(processes), processes, fallback_cache.path());
    std::map<std::string, Sources> handouts;
    std::string account;
    for (const Lesson& lesson : load_lessons(course, options.folder)) {
        check_has_answers(lesson);
        check_is_free_for_handout(course, fs::path(options.output) / lesson.id);
        const Sources& files = handouts[lesson.id] = classroom::handout_of(lesson);
        if (!lesson.is_open &&
            !problem_on_solution(lesson, workshop.judge, "", files.at("acceptance.cpp")).empty()) {
            throw Error("the sample tests of " + lesson.id +
                        " do not pass on its solution: run 'life kata verify', or write a sample.cpp");
        }
        account += fmt::format(
            "{}: the text, the starter, and {}\n", lesson.id,
            lesson.is_open ? "the first case of each stage"
            : lesson.sample
                ? "the tests in sample.cpp"
                : "the first acceptance test with the file's helpers, since it has no sample.cpp");
    }
    for (const auto& [id, files] : handouts) {
        fs::remove_all(fs::path(options.output) / id / "starter");
        write_sources(fs::path(options.output) / id, files);
    }
    std::cout << account << "Students begin with 'life kata init --course " << printable(options.output)
              << "'.\n";
    return 0;
}

int pack_command(const Options& options) {
    Study study(options);
    study.open();
    std::vector<std::string> ids = options.rest;
    for (const Lesson& lesson : study.lessons) {
        if (options.rest.empty() && has_begun(study.workspace, lesson)) {
            ids.push_back(lesson.id);
        }
    }
    if (ids.empty()) {
        throw Error("you have not changed any lesson yet, so there is nothing to hand in");
    }
    const std::set<std::string> passed = study.workspace.passed_lessons();
    Sources packed;
    std::string account;
    for (const std::string& id : ids) {
        const Lesson& lesson = study.lesson(id);
        const Sources files = study.workspace.files_of(lesson.id);
        if (const std::string problem = missing_file_message(lesson, files); !problem.empty()) {
            throw Error(problem);
        }
        account += lesson.id + (passed.contains(lesson.id) ? ", which passed its last check\n"
                                                           : ", which has not passed a check\n");
        for (const auto& [path, text] : files) {
            packed[lesson.id + "/" + path] = text;
            account += "  " + printable(path) + "\n";
        }
    }
    const std::string file = options.output.empty() ? "submission.zip" : options.output;
    write_file(file, classroom::zip_of(packed));
    std::cout << "Hand in " << printable(file) << ". It holds:\n" << account;
    return 0;
}

int bundle_command(const Options& options) {
    const Catalogue catalogue(options.courses);
    const classroom::Assignment assignment = classroom::assignment_of(options.lessons, catalogue.lessons);
    write_file(options.output, classroom::zip_of(classroom::gradescope_bundle(assignment, project_folder())));
    double total = 0;
    for (const classroom::SetLesson& set : assignment) {
        total += set.points;
    }
    std::cout << fmt::format(
        "Upload {} to Gradescope as the autograder, for {} points. It holds the solutions, so keep it from "
        "students.\n",
        printable(options.output), total);
    return 0;
}

}  // namespace life::kata
