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

    /// Takes a verdict that holds what reading the files has shown, and adds its parts.
    void complete(Verdict& verdict);

private:
    void judge_own_tests(Verdict& verdict);
    void count_lines(Verdict& verdict);
    void judge_program(Verdict& verdict);
    void judge_cases(CaseRunner& runner, Verdict& verdict);
    void diagnose_first_crash(Verdict& verdict);

    LessonExecutor& executor_;
    Limits limits_;
    const Lesson& lesson_;
    const JudgeOptions& options_;
    ProgramId own_program_;
    std::vector<Case> passing_cases_;
    std::optional<std::string> crashing_input_;
};

}  // namespace life::kata
