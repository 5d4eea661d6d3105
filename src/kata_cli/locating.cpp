#include "kata_cli/locating.hpp"

#include "kata_cli/installation.hpp"
#include "kata_files/course.hpp"
#include "life/error.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

/// The folder that the ID on the command line names, unless it is a lesson's ID.
std::optional<fs::path> folder_named(const Options& options, const Workspace& usual) {
    const std::string id = options.id.substr(0, options.id.find_last_not_of('/') + 1);
    const bool is_a_lesson = is_a_lesson_id(id) && (exists(lessons_folder() / id) ||
                                                    exists(usual.root() / id) || !options.courses.empty());
    if (id.empty() || (is_a_lesson && !usual.holds_one_kata()) || !fs::is_directory(id)) {
        return std::nullopt;
    }
    fs::path folder = fs::canonical(id);
    if (!is_directory(folder / "src") && !is_directory(folder / "test")) {
        throw Error(options.id + " is not a kata: a kata's folder has src/ and test/ in it");
    }
    return folder;
}

}  // namespace

Location locate(const Options& options) {
    Workspace usual = options.workspace.empty() ? Workspace::around(fs::current_path())
                                                : Workspace(fs::absolute(options.workspace));
    const std::optional<fs::path> folder = folder_named(options, usual);
    if (!folder) {
        return {std::move(usual), options.id};
    }
    const fs::path parent = (is_a_round(*folder) ? folder->parent_path() : *folder).parent_path();
    if (Workspace around(parent); around.exists() && !around.holds_one_kata() &&
                                  (is_a_round(*folder) || is_a_lesson_id(folder->filename()))) {
        return {std::move(around), folder->lexically_relative(parent)};
    }
    return {Workspace::of_one_kata(*folder), ""};
}

bool is_a_round(const fs::path& folder) {
    return folder.parent_path().filename() == "retreat" && exists(folder / "round.json");
}

}  // namespace life::kata
