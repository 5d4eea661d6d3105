#include "kata_cli/study.hpp"

#include <algorithm>

#include "kata/coaching/tutor.hpp"
#include "kata/workspace/project_files.hpp"
#include "kata_cli/installation.hpp"
#include "life/error.hpp"

namespace life::kata {

namespace fs = std::filesystem;

namespace {

Workspace workspace_for(const Options& options) {
    return options.workspace.empty() ? Workspace::around(fs::current_path())
                                     : Workspace(fs::absolute(options.workspace));
}

std::vector<std::string> courses_for(const Options& options) {
    const std::vector<fs::path> remembered = workspace_for(options).courses();
    std::vector<std::string> folders = options.courses;
    folders.insert(folders.begin(), remembered.begin(), remembered.end());
    return folders;
}

}  // namespace

Catalogue::Catalogue(const std::vector<std::string>& folders)
    : course(load_course(lessons_folder())), lessons(load_lessons(course, course.folder)) {
    for (const std::string& folder : folders) {
        const std::vector<Lesson> added = load_lessons(course, folder);
        std::erase_if(lessons, [&](const Lesson& lesson) {
            return std::ranges::count(added, lesson.id, &Lesson::id) > 0;
        });
        lessons.insert(lessons.begin(), added.begin(), added.end());
    }
}

std::set<std::string> Catalogue::ids() const {
    std::set<std::string> all;
    for (const Lesson& lesson : lessons) {
        all.insert(lesson.id);
    }
    return all;
}

Study::Study(const Options& options)
    : Catalogue(courses_for(options)),
      toolchain(find_toolchain(processes)),
      workspace(workspace_for(options)) {}

std::vector<std::string> Study::set_up(bool restores) {
    const bool is_new = !workspace.exists();
    std::vector<std::string> written = workspace.add_lessons(lessons, restores);
    write_project_files(workspace.root(), course, toolchain);
    if (is_new || restores) {
        make_git_repository(workspace.root(), processes);
    }
    return written;
}

void Study::open() {
    if (!workspace.exists()) {
        throw Error("there is no workspace in " + workspace.root().string() +
                    ": make one with 'life kata init', or name yours with --workspace");
    }
    set_up(false);
}

const Lesson& Study::lesson(const std::string& id) const {
    if (!id.empty()) {
        return lesson_named(lessons, id);
    }
    const fs::path here = fs::proximate(fs::current_path(), workspace.root());
    const auto found = std::ranges::find(lessons, here.begin()->string(), &Lesson::id);
    return found != lessons.end() ? *found : lessons.at(current_lesson(workspace, lessons));
}

}  // namespace life::kata
