#include "kata_cli/kata_session.hpp"

#include <algorithm>
#include <iostream>

#include "kata_cli/installation.hpp"
#include "kata_native/workspace/git.hpp"
#include "kata_native/workspace/project_files.hpp"
#include "life/error.hpp"

namespace life::kata {

namespace fs = std::filesystem;

namespace {

/// If it exists, it is brought up to this release.
Workspace workspace_for(const Options& options) {
    Workspace workspace = options.workspace.empty() ? Workspace::around(fs::current_path())
                                                    : Workspace(fs::absolute(options.workspace));
    std::cerr << (workspace.exists() ? workspace.open() : "");
    return workspace;
}

std::vector<std::string> all_courses(const CourseFolders& remembered, const Options& options) {
    return Words(remembered.found.begin(), remembered.found.end()) + options.courses;
}

std::string note_on(const Workspace::RestoredFile& file, const fs::path& root, Processes& processes) {
    if (!file.is_the_starters) {
        return "Restored " + file.path + " as it was at your last check.\n";
    }
    const std::string commit =
        file.path.ends_with("/README.md") ? "" : last_commit_of(root, file.path, processes);
    return "Restored " + file.path + " from the starter." +
           (commit.empty() ? "\n"
                           : " git has your version. To get it back, run this in the workspace:\n    git "
                             "restore --source=" +
                                 commit + " " + file.path + "\n");
}

}  // namespace

LessonCatalogue::LessonCatalogue(const std::vector<std::string>& folders)
    : course(load_course(lessons_folder())), lessons(load_lessons(course, course.folder)) {
    for (const std::string& folder : folders) {
        const std::vector<Lesson> added = load_lessons(course, folder);
        std::erase_if(lessons, [&](const Lesson& lesson) {
            return std::ranges::count(added, lesson.id, &Lesson::id) > 0;
        });
        lessons.insert(lessons.begin(), added.begin(), added.end());
    }
}

std::set<std::string> LessonCatalogue::ids() const {
    std::set<std::string> all;
    for (const Lesson& lesson : lessons) {
        all.insert(lesson.id);
    }
    return all;
}

KataSession::KataSession(const Options& options)
    : toolchain(find_toolchain()),
      workspace(workspace_for(options)),
      remembered_courses(find_courses(workspace)),
      catalogue(all_courses(remembered_courses, options)) {
    std::cerr << note_on_lost_lessons(workspace, remembered_courses, lessons);
}

std::string KataSession::set_up(bool restores) {
    const bool is_new = !workspace.exists();
    if (is_new) {
        workspace.open();
    }
    std::string notes;
    for (const Workspace::RestoredFile& file : workspace.add_lessons(lessons, restores)) {
        notes += note_on(file, workspace.root(), processes);
    }
    write_project_files(workspace.root(), catalogue.course, toolchain);
    if (is_new || restores) {
        make_git_repository(workspace.root(), processes);
    }
    return notes;
}

void KataSession::require_workspace() const {
    if (!workspace.exists()) {
        throw Error("there is no workspace in " + workspace.root().string() +
                    ": make one with 'life kata init', or name yours with --workspace");
    }
}

void KataSession::open() {
    require_workspace();
    std::cerr << set_up(false);
}

const Lesson& KataSession::lesson(const std::string& id) const {
    if (!id.empty()) {
        return lesson_named(lessons, id);
    }
    const fs::path here = fs::proximate(fs::current_path(), workspace.root());
    const auto found = std::ranges::find(lessons, here.begin()->string(), &Lesson::id);
    if (found != lessons.end()) {
        return *found;
    }
    const std::set<std::string> passed = workspace.passed_among(lessons);
    return lessons.at(current_lesson(lessons, workspace.history(), passed));
}

}  // namespace life::kata
