#pragma once

#include "judge/practice/retreat_cards.hpp"
#include "kata_files/course.hpp"
#include "kata_files/rounds.hpp"
#include "kata_files/workspace.hpp"
#include "kata_web/executor/web_executor.hpp"

namespace life::kata {

/// What every command starts with. The host keeps these folders in memory: /course is laid out as the project
/// is, /handouts has an instructor's lessons, and /workspace is the student's.
class WebSession {
public:
    explicit WebSession(Host& browser);

    /// The hand-outs, our lessons, and then the student's own katas.
    std::vector<Lesson> lessons() const;
    /// Reads only that one. It may also be a round of a retreat. Throws Error if there is none.
    Lesson lesson(const std::string& id) const;

    RetreatCards retreat_cards() const;

    Host& host;
    WebExecutor executor;
    const Course course;
    const Workspace workspace;
    const Rounds rounds;
};

/// Why the lesson cannot be judged in a browser, or "".
std::string obstacle_in_a_browser(const Lesson& lesson);

}  // namespace life::kata
