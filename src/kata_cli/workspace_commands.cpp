#include <iostream>

#include "kata/coaching/lesson_list.hpp"
#include "kata/coaching/script_json.hpp"
#include "kata/coaching/tutor.hpp"
#include "kata/workspace/diff.hpp"
#include "kata/workspace/project_files.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/study.hpp"
#include "text/escape.hpp"

namespace life::kata {
namespace {

std::string shown(const std::filesystem::path& path) {
    const std::string near = std::filesystem::proximate(path).string();
    return printable(near.starts_with("..") ? path.string() : near);
}

int replace_with(const Options& options, bool is_solution) {
    Study study(options);
    const Lesson& lesson = study.lesson(options.id);
    if (is_solution) {
        check_has_answers(lesson);
    }
    study.open();
    if (!options.from.empty()) {
        study.workspace.replace_files(lesson.id, study.workspace.files_of(study.lesson(options.from).id));
        std::cout << lesson.id << " now holds a copy of your files from " << study.lesson(options.from).id
                  << ". 'life kata undo' brings back what was there.\n";
        return 0;
    }
    const Sources solution =
        lesson.is_open ? lesson.solution : overlaid(fresh_files(lesson), lesson.solution);
    study.workspace.replace_files(lesson.id, is_solution ? solution : fresh_files(lesson));
    std::cout << lesson.id << " now holds the " << (is_solution ? "solution" : "starter")
              << ". 'life kata undo' brings back what was there.\n";
    return 0;
}

}  // namespace

int init_command(const Options& options) {
    Study study(options);
    const bool is_new = !study.workspace.exists();
    const std::vector<std::string> written = study.set_up(true);
    for (const std::string& folder : options.courses) {
        study.workspace.add_course(folder);
    }
    if (!options.ci.empty()) {
        std::cout << write_github_workflow(study.workspace.root())
                  << " checks your lessons on each push. On GitHub, set the Actions variable LIFE_URL to the "
                     "address that you cloned Life from.\n";
    }
    if (is_new) {
        std::cout << "Made the workspace " << shown(study.workspace.root()) << ". Read "
                  << study.lessons.front().id << "/README.md there, and run 'life kata'.\n";
        return 0;
    }
    for (const std::string& path : written) {
        std::cout << "Added " << path << '\n';
    }
    std::cout << "The workspace " << shown(study.workspace.root())
              << " is complete. Nothing was overwritten.\n";
    return 0;
}

int list_command(const Options& options) {
    Study study(options);
    if (study.workspace.exists()) {
        study.open();
    }
    const std::set<std::string> passed = study.workspace.passed_lessons();
    std::vector<ListedLesson> listed;
    for (const Lesson& lesson : study.lessons) {
        listed.push_back({lesson, passed.contains(lesson.id), has_begun(study.workspace, lesson),
                          exists(study.workspace.root() / lesson.id / helper_tests)});
    }
    std::cout << (options.json ? list_to_json(listed) : lesson_list(study.lessons, passed));
    return 0;
}

int solution_command(const Options& options) {
    Study study(options);
    const Lesson& lesson = study.lesson(options.id);
    check_has_answers(lesson);
    study.open();
    Sources yours = study.workspace.files_of(lesson.id);
    std::string changes;
    for (const auto& [path, text] : lesson.solution) {
        std::erase(yours[path], '\r');
        changes +=
            diff_of({"yours/" + path, yours[path]}, {"solution/" + path, text}, false, study.processes);
    }
    std::cout << (changes.empty() ? "Your files are the same as the solution.\n"
                                  : paragraphs(changes, {.width = SIZE_MAX}));
    return 0;
}

int catch_up_command(const Options& options) {
    return replace_with(options, true);
}

int reset_command(const Options& options) {
    return replace_with(options, false);
}

int undo_command(const Options& options) {
    Study study(options);
    study.open();
    const Workspace::Undone undone = study.workspace.undo();
    std::cout << "Brought back your files for " << undone.id << ". The ones that they replace are in "
              << shown(undone.kept) << ".\n";
    return 0;
}

int log_command(const Options& options) {
    Study study(options);
    study.open();
    std::cout << describe_log(study.workspace.log());
    return 0;
}

}  // namespace life::kata
