#include "kata_native/workspace/course_folders.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "kata_files/course.hpp"
#include "kata_files/folders.hpp"
#include "system/files.hpp"
#include "text/escape.hpp"
#include "text/formatted.hpp"

namespace life::kata {

namespace fs = std::filesystem;

void add_course(const Workspace& workspace, const fs::path& folder) {
    workspace.add_event(CourseAdded{fs::proximate(folder, workspace.root())});
    find_courses(workspace);
}

CourseFolders find_courses(const Workspace& workspace) {
    CourseFolders courses;
    for (const std::string& from_here : std::vector(workspace.history().courses())) {
        const fs::path note = workspace.own("courses") / fingerprint({{from_here, ""}});
        const fs::path beside = fs::weakly_canonical(workspace.root() / from_here);
        const fs::path last_seen = fs::exists(note) ? fs::path(read_file(note)) : beside;
        if (!lesson_folders_in(beside).empty()) {
            courses.found.push_back(beside);
            update_sources(note.parent_path(), {{note.filename(), beside}});
        } else if (!lesson_folders_in(last_seen).empty()) {
            courses.found.push_back(last_seen);
        } else {
            std::ranges::copy(std::set{beside, last_seen}, std::back_inserter(courses.tried));
        }
    }
    return courses;
}

std::string note_on_lost_lessons(const Workspace& workspace, const CourseFolders& courses,
                                 const std::vector<Lesson>& lessons) {
    std::vector<std::string> lost;
    for (const std::string& id : workspace.history().added_lessons()) {
        if (std::ranges::count(lessons, id, &Lesson::id) == 0 && fs::exists(workspace.root() / id)) {
            lost.push_back(id);
        }
    }
    if (lost.empty() || courses.tried.empty()) {
        return "";
    }
    const std::vector<std::string> tried(courses.tried.begin(), courses.tried.end());
    return printable(formatted(
               "The course that has {} is not in {}. Your work is safe. Say where the course is now, with "
               "'life kata init --course FOLDER'.",
               fmt::join(lost, ", "), fmt::join(tried, " or "))) +
           "\n";
}

}  // namespace life::kata
