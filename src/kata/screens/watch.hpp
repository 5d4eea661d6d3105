#pragma once

#include <future>

#include "kata/judging/judge.hpp"
#include "kata/screens/desk.hpp"
#include "kata/screens/on_save.hpp"
#include "kata/workspace/workspace.hpp"

namespace life::kata {

/// Gives a verdict on every save. It looks at the files and does not wait to be told of a change,
/// because that works on every file system.
class Watch {
public:
    Watch(const Workspace& workspace, const std::vector<Lesson>& lessons, Judge& judge, Processes& processes,
          Desk& desk, SetCancelled set_cancelled);

    /// Returns on 'q', or with the verdict on the screen once input has ended.
    void run(std::size_t first_lesson);

private:
    const Lesson& lesson() const { return lessons_[index_]; }
    Verdict check(const Sources& files);
    void finish_check(Verdict verdict);
    void on_key(int key);
    void show_verdict(const std::string& addition = "");
    std::string heading() const;

    const Workspace& workspace_;
    const std::vector<Lesson>& lessons_;
    Judge& judge_;
    Processes& processes_;
    Desk& desk_;
    std::size_t index_ = 0;
    std::optional<Verdict> verdict_;
    std::string costs_;
    bool is_hint_owed_ = false;
    std::future<void> warm_up_;
    /// While it is working, only its thread draws. It is last, so that it stops before the rest goes.
    OnSave<Verdict> checks_;
};

}  // namespace life::kata
