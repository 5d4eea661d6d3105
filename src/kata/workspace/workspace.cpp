#include "kata/workspace/workspace.hpp"

#include <algorithm>

#include "kata/workspace/records_json.hpp"
#include "kata/workspace/snapshots.hpp"
#include "life/error.hpp"
#include "system/file_lock.hpp"
#include "system/files.hpp"

namespace life::kata {

namespace fs = std::filesystem;

Sources read_work(const fs::path& lesson_folder) {
    Sources files;
    for (const std::string folder : {"include/", "src/", "test/"}) {
        files.merge(read_sources(lesson_folder / folder, folder));
    }
    return files;
}

Sources fresh_files(const Lesson& lesson) {
    if (lesson.is_open) {
        return lesson.starter;
    }
    return overlaid(
        {{helper_tests,
          "// Optional. If you add helpers of your own, test them here. These tests run only on your code,\n"
          "// so they may use anything that you have written.\n"}},
        lesson.starter);
}

Workspace::Workspace(fs::path root) : root_(std::move(root)) {}

Workspace Workspace::around(const fs::path& folder) {
    for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
        if (fs::is_directory(above / ".kata")) {
            return Workspace(above);
        }
    }
    return Workspace(folder / "my-katas");
}

bool Workspace::exists() const {
    return fs::is_directory(own(""));
}

std::vector<std::string> Workspace::add_lessons(const std::vector<Lesson>& lessons, bool restores) const {
    std::error_code problem;
    if (fs::create_directories(own(""), problem); problem) {
        throw Error("cannot make a workspace in " + root_.string() + ": " + problem.message());
    }
    std::vector<std::string> written;
    change_records([&](Records& records) {
        for (const Lesson& lesson : lessons) {
            if (!records.emplace(lesson.id, LessonRecord{}).second && !restores) {
                continue;
            }
            const Sources checked = read_sources(own("checked") / lesson.id);
            for (const auto& [path, text] : overlaid(fresh_files(lesson), {{"README.md", lesson.text}})) {
                // In an open lesson, a starter's file that was gone at the last check was removed on purpose.
                const bool was_removed = lesson.is_open && !checked.empty() && !checked.contains(path) &&
                                         path != "README.md" && path != lesson.code_files.front();
                if (!was_removed && !fs::exists(fs::symlink_status(root_ / lesson.id / path))) {
                    write_sources(root_ / lesson.id,
                                  {{path, checked.contains(path) ? checked.at(path) : text}});
                    written.push_back(lesson.id + "/" + path);
                }
            }
        }
    });
    return written;
}

std::vector<fs::path> Workspace::courses() const {
    std::vector<fs::path> folders;
    for (const std::string& folder : state().courses) {
        if (fs::is_directory(root_ / folder)) {
            folders.push_back(root_ / folder);
        }
    }
    return folders;
}

void Workspace::add_course(const fs::path& folder) const {
    change_state([&](WorkspaceState& state) {
        const std::string from_here = fs::proximate(folder, root_);  // The two may be moved together.
        std::erase(state.courses, from_here);
        state.courses.push_back(from_here);
    });
}

Sources Workspace::files_of(const std::string& id) const {
    return read_work(root_ / id);
}

std::map<std::size_t, Sources> Workspace::note_stage(const std::string& id, std::size_t stages_done,
                                                     const Sources& files) const {
    const FileLock lock(own("lock"));
    const fs::path folder = own("stages") / id;
    std::map<std::size_t, Sources> copies;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (const std::size_t stages = std::strtoul(entry.path().filename().c_str(), nullptr, 10);
            stages > 0) {
            copies[stages] = read_sources(entry.path());
        }
    }
    if (stages_done > (copies.empty() ? 0 : copies.rbegin()->first)) {
        create_folder_of(folder / std::to_string(stages_done), copies[stages_done] = files);
    }
    return copies;
}

void Workspace::put_files(const std::string& id, const Sources& files) const {
    const Sources before = files_of(id);
    write_sources(root_ / id, files);
    for (const auto& [path, text] : before) {
        if (!files.contains(path)) {
            fs::remove(root_ / id / path);
        }
    }
}

void Workspace::replace_files(const std::string& id, const Sources& files) const {
    change_records([&](Records& records) {
        if (const Sources before = files_of(id); before != files) {
            Snapshots(own("undo")).push(id, before);
            put_files(id, files);
            records[id] = {};
            fs::remove_all(own("stages") / id);
        }
    });
}

Workspace::Undone Workspace::undo() const {
    Undone undone;
    change_records([&](Records& records) {
        const auto last = Snapshots(own("undo")).last();
        if (!last) {
            throw Error("there is no reset or catch-up to undo");
        }
        undone = {last->id, Snapshots(own("replaced")).push(last->id, files_of(last->id))};
        const Sources files = read_sources(last->folder);
        put_files(last->id, files);
        Snapshots::drop(*last);
        records[last->id].passed = std::ranges::any_of(log(), [&](const LogEntry& entry) {
            return entry.passed && entry.lesson == last->id &&
                   entry.tests == fingerprint(under(files, "test/")) &&
                   entry.code == fingerprint(code_in(files));
        });
    });
    return undone;
}

WorkspaceState Workspace::state() const {
    const fs::path file = own("state.json");
    return fs::exists(file) ? state_from_json(read_file(file), file.string()) : WorkspaceState{};
}

void Workspace::change_state(const std::function<void(WorkspaceState&)>& change) const {
    const FileLock lock(own("lock"));
    WorkspaceState changed = state();
    const std::string before = state_to_json(changed);
    change(changed);
    if (const std::string after = state_to_json(changed); after != before) {
        write_file(own("state.json"), after);
    }
}

void Workspace::change_records(const std::function<void(Records&)>& change) const {
    change_state([&](WorkspaceState& state) { change(state.lessons); });
}

std::set<std::string> Workspace::passed_lessons() const {
    std::set<std::string> passed;
    for (const auto& [id, record] : records()) {
        if (record.passed) {
            passed.insert(id);
        }
    }
    return passed;
}

std::vector<LogEntry> Workspace::log() const {
    return fs::exists(own("log.jsonl")) ? log_from_json(read_file(own("log.jsonl")))
                                        : std::vector<LogEntry>{};
}

void Workspace::record_check(const Sources& files, const Verdict& verdict, const std::string& time) const {
    change_records([&](Records& records) {
        records[verdict.lesson].passed = verdict.passed();
        const LogEntry entry{time,
                             verdict.lesson,
                             name_of(verdict.light()),
                             fingerprint(under(files, "test/")),
                             fingerprint(code_in(files)),
                             verdict.own.tests.size(),
                             verdict.passed()};
        const std::vector<LogEntry> earlier = log();
        const auto last = std::find_if(earlier.rbegin(), earlier.rend(),
                                       [&](const LogEntry& other) { return other.lesson == entry.lesson; });
        if (last == earlier.rend() || last->tests != entry.tests || last->code != entry.code) {
            write_sources(own("checked") / verdict.lesson, files);
            for (const auto& [path, text] : read_work(own("checked") / verdict.lesson)) {
                if (verdict.design && verdict.file_problem.empty() && !files.contains(path)) {
                    fs::remove(own("checked") / verdict.lesson / path);
                }
            }
            append_to_file(own("log.jsonl"), entry_to_json(entry));
        }
    });
}

std::size_t Workspace::count_hint(const std::string& id, const std::string& task) const {
    std::size_t shown = 0;
    change_records([&](Records& records) { shown = records[id].hints[task]++; });
    return shown;
}

}  // namespace life::kata
