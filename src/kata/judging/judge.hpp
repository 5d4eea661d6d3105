#pragma once

#include <functional>

#include "kata/compiling/builder.hpp"
#include "kata/course/lesson.hpp"
#include "kata/judging/test_runner.hpp"
#include "kata/judging/verdict.hpp"

namespace life::kata {

/// Where a build puts the lesson's own tests.
inline const std::string acceptance_unit = "test/acceptance.cpp";

struct Judging {
    /// Called as soon as part 1 is known, with a verdict that holds only that.
    std::function<void(const Verdict&)> on_light = [](const Verdict&) {};
    /// Called with the steps done and the steps in all, by one thread at a time.
    std::function<void(std::size_t, std::size_t)> on_progress = [](std::size_t, std::size_t) {};
    /// Runs every test on every bug, and not only until one catches it.
    bool is_thorough = false;
    /// After a crash, builds again with the sanitizers to find the line.
    bool finds_crashes = true;
};

/// Reaches the four-part verdict on a student's files. Judging tests by the wrong code that they reject
/// and the right code that they accept is the idea of Brown University's Examplar.
class Judge {
public:
    Judge(Builder& builder, TestRunner& runner) : builder_(builder), runner_(runner) {}

    Verdict judge(const Lesson& lesson, const Sources& student, const Judging& judging = {});

    /// The lesson's own tests on some code. Throws BuildFailure.
    TestRun run_acceptance(const Lesson& lesson, const Sources& code);

    /// Builds the bugs ahead of need, one at a time.
    void build_bugs(const Lesson& lesson);

private:
    void judge_own_tests(const Lesson& lesson, const Sources& student, Verdict& verdict);
    void judge_acceptance(const Lesson& lesson, const Sources& student, Verdict& verdict);
    void find_crash(const Lesson& lesson, const Sources& student, Verdict& verdict);
    void try_on_edits(const Lesson& lesson, TestProgram program, bool is_thorough,
                      const std::function<void()>& count_step, Verdict& verdict);
    Built library_of(const Lesson& lesson, const Edit* edit);

    Builder& builder_;
    TestRunner& runner_;
};

}  // namespace life::kata
