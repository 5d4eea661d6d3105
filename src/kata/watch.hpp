#pragma once

#include <future>

#include "kata/desk.hpp"
#include "kata/judge.hpp"
#include "kata/on_save.hpp"
#include "kata/workspace.hpp"

namespace life::kata {

/// Gives a verdict on every save. It looks at the files and does not wait to be told of a change,
/// because that works on every file system.
class Watch {
public:
    Watch(const Workspace& workspace, const std::vector<Lesson>& lessons, Judge& judge, Processes& processes,
          Desk& desk, SetCancelled set_cancelled);
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch();

    /// Returns on 'q', or with the verdict on the screen once input has ended.
    void run(std::size_t first_lesson);

private:
    const Lesson& lesson() const { return lessons_[index_]; }
    void look_for_a_save();
    void start_check(const Sources& files);
    void finish_check();
    void stop_work();
    void on_key(int key);
    void show_verdict(const std::string& addition = "");
    std::string heading() const;

    const Workspace& workspace_;
    const std::vector<Lesson>& lessons_;
    Judge& judge_;
    Processes& processes_;
    Desk& desk_;
    SetCancelled set_cancelled_;
    std::size_t index_ = 0;
    std::optional<Sources> files_;
    std::optional<Verdict> verdict_;
    std::string costs_;
    /// While this is running, only its thread draws.
    std::future<Verdict> check_;
    std::future<void> warm_up_;
    bool is_hint_owed_ = false;
};

}  // namespace life::kata
