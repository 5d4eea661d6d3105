#pragma once

#include "judge/judging/judge.hpp"
#include "kata_files/workspace.hpp"
#include "kata_native/screens/on_save.hpp"
#include "kata_native/screens/watch_terminal.hpp"

namespace life::kata {

/// Gives a verdict on every save. It looks at the files and does not wait to be told of a change,
/// because that works on every file system.
class Watch {
public:
    /// Called after each verdict, to start whatever will make the next ones quick. It must not wait.
    using Prepare = std::function<void(const Lesson&)>;

    Watch(const Workspace& workspace, const std::vector<Lesson>& lessons, Judge& judge,
          WatchTerminal& terminal, SetCancelled set_cancelled, Prepare prepare);

    /// Returns on 'q', or with the verdict on the screen once input has ended. It returns false if
    /// the last check could not reach a verdict.
    bool run(std::size_t first_lesson);

private:
    const Lesson& lesson() const { return lessons_[index_]; }
    Verdict check(const Sources& files);
    void take_verdict();
    std::string hint() const;
    void on_key(int key);
    void show_verdict(const std::string& addition = "");
    std::string heading() const;

    const Workspace& workspace_;
    const std::vector<Lesson>& lessons_;
    Judge& judge_;
    WatchTerminal& terminal_;
    Prepare prepare_;
    std::size_t index_ = 0;
    std::optional<Verdict> verdict_;
    std::string workspace_notes_;
    /// The machine was at fault in the last check, so there is no verdict.
    bool has_failed_ = false;
    bool is_hint_owed_ = false;
    /// While it is working, only its thread draws. It is last, so that it stops before the rest goes.
    OnSave<Verdict> checks_;
};

}  // namespace life::kata
