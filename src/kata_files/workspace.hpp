#pragma once

#include "judge/progress/costs.hpp"
#include "kata_files/history_file.hpp"

namespace life::kata {

/// The folder, beside the lessons' folders, that keeps earlier attempts.
inline const std::string attempts_folder = "attempts";

/// A student's folder of lessons. Every change is made under a lock and file by file atomically, so two
/// runners may share it and a kill loses nothing.
class Workspace {
public:
    explicit Workspace(std::filesystem::path root);

    /// The workspace that the folder is in, or else my-katas in that folder.
    static Workspace around(const std::filesystem::path& folder);

    const std::filesystem::path& root() const { return root_; }
    /// A path in the folder that holds what is ours, and not the student's.
    std::filesystem::path own(const std::string& name) const { return root_ / ".kata" / name; }
    bool exists() const;

    /// Such a workspace is a folder from elsewhere, with src/ and test/ in it, and holds no lesson of ours.
    bool holds_one_kata() const;
    static Workspace of_one_kata(const std::filesystem::path& folder);
    std::filesystem::path folder_of(const std::string& id) const {
        return holds_one_kata() ? root_ : root_ / id;
    }

    /// Makes it if need be, and brings it up to this release. Returns what the student should be told, or "".
    std::string open() const;

    struct RestoredFile {
        /// From the root.
        std::string path;
        /// Otherwise it is as it was last checked.
        bool is_the_starters;

        bool operator==(const RestoredFile&) const = default;
    };
    /// Adds the lessons that are new to it. With `restores`, it also brings back each missing file of the
    /// others. It never overwrites. Returns the files that it wrote, other than those of a lesson that is
    /// wholly new.
    std::vector<RestoredFile> add_lessons(const std::vector<Lesson>& lessons, bool restores) const;

    Sources files_of(const std::string& id) const;

    /// Puts these in place of the student's files for the lesson, which undo() can bring back.
    void replace_files(const std::string& id, const Sources& files) const;

    /// The same, with the student's files for another lesson.
    void copy_files(const std::string& from, const Lesson& into) const;

    /// Throws Error if the name is unfit for a folder, or if one of the lessons or a folder has it.
    void start_kata(const std::string& name, const std::vector<Lesson>& lessons) const;

    /// Puts the fresh files in place of the student's. Returns the folder in which those are kept.
    std::filesystem::path begin_again(const Lesson& lesson) const;

    struct Undone {
        std::string id;
        /// Holds the files that the undo itself replaced. Empty if it changed none.
        std::filesystem::path kept;
    };
    /// Takes back the last replace_files(). Throws Error if there is none.
    Undone undo() const;

    /// The reference is good until the next call of any function.
    const History& history() const { return history_.read(); }
    void add_event(const HistoryEvent& event) const;
    bool has_passed(const std::string& id) const;
    std::set<std::string> passed_among(const std::vector<Lesson>& lessons) const;
    void record_check(const Verdict& verdict, const CheckTime& now) const;
    /// Counts one more hint for the task, and returns how many were shown before it.
    std::size_t count_hint(const std::string& id, const std::string& task) const;

    /// Keeps a copy of the files, if more stages are done than ever before. Returns all the copies.
    StageCopies note_stage(const std::string& id, std::size_t stages_done, const Sources& files) const;

private:
    std::vector<RestoredFile> write_missing_files(const Lesson& lesson) const;
    void put_files(const std::string& id, const Sources& files) const;

    std::filesystem::path root_;
    HistoryFile history_;
};

}  // namespace life::kata
