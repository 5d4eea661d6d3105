#include "kata/course/course.hpp"

#include <algorithm>

#include "kata/course/lesson_reader.hpp"
#include "kata/course/manifest.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "text/formatted.hpp"

namespace life::kata {

namespace fs = std::filesystem;

Course load_course(const fs::path& folder) {
    const Table manifest = Table::read(
        folder / "course.toml", {"version", "headers", "code", "common", "play", "scaffold", "tracks"});
    const fs::path headers = fs::weakly_canonical(folder / manifest.text("headers"));
    const fs::path code = fs::weakly_canonical(folder / manifest.text("code"));
    return {folder,
            headers,
            code,
            overlaid(overlaid(read_sources(headers, "include/"), read_sources(code, "src/")),
                     read_sources(folder / manifest.text("common"))),
            read_file(folder / manifest.text("play")),
            folder / manifest.text("scaffold"),
            manifest.strings("tracks")};
}

std::vector<Lesson> load_lessons(const Course& course, const fs::path& folder) {
    if (fs::exists(folder / "lesson.toml")) {
        return {read_lesson(course.library, folder)};
    }
    std::vector<Lesson> lessons;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.is_directory() && fs::exists(entry.path() / "lesson.toml")) {
            lessons.push_back(read_lesson(course.library, entry.path()));
        }
    }
    if (lessons.empty() && folder != course.folder) {  // An autograder carries none of ours.
        throw Error(
            formatted("there is no lesson in {}: a lesson is a folder with a lesson.toml", folder.string()));
    }
    std::ranges::sort(lessons, {}, [&](const Lesson& lesson) {
        return std::tuple(std::ranges::find(course.tracks, lesson.track), lesson.track, lesson.order,
                          lesson.id);
    });
    return lessons;
}

const Lesson& lesson_named(const std::vector<Lesson>& lessons, const std::string& id) {
    // A shell completes a lesson's folder with a slash.
    const auto found = std::ranges::find(lessons, id.substr(0, id.find_last_not_of('/') + 1), &Lesson::id);
    if (found == lessons.end()) {
        throw Error(formatted(
            "there is no lesson '{}': 'life kata list' shows them, and --course adds an instructor's own",
            id));
    }
    return *found;
}

}  // namespace life::kata
