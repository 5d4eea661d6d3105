#include <algorithm>

#include <fmt/ranges.h>

#include "kata_files/folders.hpp"
#include "kata_web/commands/web_commands.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata::web {
namespace {

const std::string log_path = ".kata/log.jsonl";

std::string log_of(const Workspace& workspace) {
    return exists(workspace.root() / log_path) ? read_file(workspace.root() / log_path) : "";
}

/// A log only ever gains lines, so two are merged as git merges them.
void merge_logs(const Workspace& from, const Workspace& into) {
    const std::vector<std::string> known = lines_of(log_of(into));
    std::string added;
    for (const std::string& line : lines_of(log_of(from))) {
        added += std::ranges::count(known, line) == 0 ? line + "\n" : "";
    }
    append_to_file(into.root() / log_path, added);
}

/// Earlier saves and attempts, the rounds of a retreat, notes, and lessons that this site does not have.
void add_missing_files(const Sources& files, const Workspace& into, const std::vector<Lesson>& lessons) {
    for (const auto& [path, text] : files) {
        const std::size_t slash = path.find('/');
        const bool is_work = std::ranges::count(lessons, path.substr(0, slash), &Lesson::id) > 0 &&
                             !in_work_folders({{path.substr(slash + 1), ""}}).empty();
        const bool is_for_one_machine = path.starts_with(".kata/") && !path.starts_with(".kata/saves/");
        if (!is_work && !is_for_one_machine && !exists(into.root() / path)) {
            write_sources(into.root(), {{path, text}});
        }
    }
}

}  // namespace

Json import_workspace(WebSession& session, const Json& arguments) {
    Sources files = arguments.at("files");
    std::erase_if(files, [](const auto& file) {
        return file.first.starts_with('/') || file.first.starts_with(library_headers_folder) ||
               mentions("/" + file.first + "/", "/../");
    });
    const Workspace other("/imported");
    write_sources(other.root(), files);
    if (!other.exists()) {
        throw Error("This is not a workspace: it has no .kata folder.");
    }
    other.open();

    const std::vector<Lesson> lessons = session.lessons();
    std::vector<std::string> taken;
    for (const Lesson& lesson : lessons) {
        const Sources theirs = in_work_folders(other.files_of(lesson.id));
        if (!theirs.empty() && lesson.is_begun_in(theirs) &&
            theirs != in_work_folders(session.workspace.files_of(lesson.id))) {
            session.workspace.replace_files(lesson.id, theirs);
            taken.push_back(lesson.id);
        }
    }
    add_missing_files(files, session.workspace, lessons);
    merge_logs(other, session.workspace);
    return {{"message", taken.empty()
                            ? "The progress is merged. No lesson's files had to change."
                            : formatted("The progress is merged, and these lessons now hold the imported "
                                        "files: {}. Undo brings back what was there, one lesson at a time.",
                                        fmt::join(taken, ", "))}};
}

}  // namespace life::kata::web
