#pragma once

#include "kata/judging/coverage.hpp"
#include "kata/judging/judge.hpp"

namespace life::kata {

/// Reaches the three-part verdict on an open lesson, in which the student chooses every file.
class OpenJudge {
public:
    OpenJudge(Builder& builder, TestRunner& runner) : builder_(builder), runner_(runner) {}

    Verdict judge(const Lesson& lesson, const Sources& student, const Judging& judging);

private:
    void judge_cases(const Lesson& lesson, const Built& program, Verdict& verdict);
    std::vector<std::string> needs_of(const Built& object);

    Builder& builder_;
    TestRunner& runner_;
};

}  // namespace life::kata
