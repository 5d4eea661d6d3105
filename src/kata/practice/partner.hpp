#pragma once

#include "kata/judging/judge.hpp"

namespace life::kata {

/// The partner's answer to one save.
struct Reply {
    /// Prose, with any code indented.
    std::string text;
    bool gives_up = false;
};

/// A lazy partner at ping-pong, who answers a student's tests with the simplest wrong code that passes them.
class Partner {
public:
    Partner(Builder& builder, TestRunner& runner) : builder_(builder), runner_(runner) {}

    /// Only the tests among the files are looked at.
    Reply reply_to(const Lesson& lesson, const Sources& files);

private:
    std::optional<Reply> search(const Lesson& lesson, const Sources& tree,
                                const std::vector<std::string>& invalid_tests);

    Builder& builder_;
    TestRunner& runner_;
};

/// The first planted bug that the tests miss, shown as a change to the right code.
Reply reply_with_a_bug(const Lesson& lesson, const Verdict& verdict);

}  // namespace life::kata
