#pragma once

#include "judge/judging/judge.hpp"

namespace life::kata {

/// The partner's answer to one save.
struct Reply {
    /// Prose, with any code indented.
    std::string text;
    bool gives_up = false;
};

/// A lazy partner at ping-pong, who answers a student's tests with the simplest wrong code that passes them.
class SparringPartner {
public:
    SparringPartner(Judge& judge, LessonExecutor& executor) : judge_(judge), executor_(executor) {}

    /// Only the tests among the files are looked at.
    Reply reply_to(const Lesson& lesson, const Sources& files);

private:
    std::optional<Reply> search(const Lesson& lesson, const Sources& files,
                                const std::vector<std::string>& invalid_tests);

    Judge& judge_;
    LessonExecutor& executor_;
};

}  // namespace life::kata
