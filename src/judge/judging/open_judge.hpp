#pragma once

#include "judge/execution/case_runner.hpp"
#include "judge/judging/judge.hpp"

namespace life::kata {

/// One check of an open lesson, in which the student chooses every file.
class OpenJudge {
public:
    OpenJudge(LessonExecutor& executor, const Limits& limits, const Lesson& lesson,
              const JudgeOptions& options)
        : executor_(executor), limits_(limits), lesson_(lesson), options_(options) {}

    /// Takes a verdict that holds what reading the files has shown, and adds its three parts.
    void complete(Verdict& verdict);

private:
    void judge_own_tests(Verdict& verdict);
    void judge_cases(CaseRunner& runner, const std::optional<ProgramId>& oracle, Verdict& verdict);
    std::vector<Case> cases_from(const ProgramId& oracle, std::size_t stage);
    void diagnose_first_crash(const std::optional<std::string>& input, Verdict& verdict);

    LessonExecutor& executor_;
    Limits limits_;
    const Lesson& lesson_;
    const JudgeOptions& options_;
};

}  // namespace life::kata
