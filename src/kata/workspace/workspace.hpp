#pragma once

#include <functional>

#include "kata/course/lesson.hpp"
#include "kata/judging/verdict.hpp"
#include "kata/workspace/records.hpp"

namespace life::kata {

/// A student's folder of lessons. Every change is made under a lock and file by file atomically, so two
/// runners may share it and a kill loses nothing.
class Workspace {
public:
    explicit Workspace(std::filesystem::path root);

    /// The workspace that the folder is in, or else my-katas in that folder.
    static Workspace around(const std::filesystem::path& folder);

    const std::filesystem::path& root() const { return root_; }
    bool exists() const;

    /// Makes the workspace if need be, and adds the lessons that are new to it. With `restores`, it also
    /// brings back each missing file, as last checked. It never overwrites. Returns the files it wrote.
    std::vector<std::string> add_lessons(const std::vector<Lesson>& lessons, bool restores) const;

    /// The folders of lessons that were added to it, other than any that have gone.
    std::vector<std::filesystem::path> courses() const;
    void add_course(const std::filesystem::path& folder) const;

    Sources files_of(const std::string& id) const;

    /// Keeps a copy of the files, if more stages are done than ever before. Returns the copies, by stages
    /// done.
    std::map<std::size_t, Sources> note_stage(const std::string& id, std::size_t stages_done,
                                              const Sources& files) const;

    /// Puts these in place of the student's files for the lesson, which undo() can bring back.
    void replace_files(const std::string& id, const Sources& files) const;

    struct Undone {
        std::string id;
        /// Holds the files that the undo itself replaced.
        std::filesystem::path kept;
    };
    /// Throws Error if there is nothing to undo.
    Undone undo() const;

    Records records() const { return state().lessons; }
    std::set<std::string> passed_lessons() const;
    std::vector<LogEntry> log() const;
    void record_check(const Sources& files, const Verdict& verdict, const std::string& time) const;
    /// Counts one more hint for the task, and returns how many were shown before it.
    std::size_t count_hint(const std::string& id, const std::string& task) const;

private:
    std::filesystem::path own(const std::string& name) const { return root_ / ".kata" / name; }
    WorkspaceState state() const;
    void change_state(const std::function<void(WorkspaceState&)>& change) const;
    void change_records(const std::function<void(Records&)>& change) const;
    void put_files(const std::string& id, const Sources& files) const;

    std::filesystem::path root_;
};

/// The C++ files in include/, src/ and test/.
Sources read_work(const std::filesystem::path& lesson_folder);

/// The starter, with the empty file for tests of the student's own helpers.
Sources fresh_files(const Lesson& lesson);

}  // namespace life::kata
