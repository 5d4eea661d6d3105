#include "judge/judging/diagnosis.hpp"

#include "life/error.hpp"
#include "text/strings.hpp"

namespace life::kata {

bool needs_diagnosis(const TestResult* test) {
    return test != nullptr && (test->outcome == Outcome::crashed || test->outcome == Outcome::leaked_mock);
}

void diagnose(LessonExecutor& executor, BuildRequest build, RunRequest run, const Sources& readable,
              TestResult& test) {
    build.mode = BuildMode::diagnosis;
    if (build.product == Product::test_program && test.name != outside_any_test) {
        run.tests.only = {test.name};
    }
    RunResult result;
    try {
        if (const BuildResult built = build_one(executor, build); built.succeeded) {
            run.program = built.program;
            result = executor.run({run}).at(0);
        }
    } catch (const Error&) {
        return;  // The verdict is true without it, and not every machine has the tools.
    }
    if (result.ending == Ending::crashed) {
        std::erase_if(result.crash.stack,
                      [&](const SourceLine& line) { return !readable.contains(line.path); });
        const std::string earlier = test.crash ? test.crash->description : test.detail;
        test.detail = earlier.empty() ? result.crash.description
                                      : replaced(test.detail, earlier, result.crash.description);
        test.outcome = Outcome::crashed;
        test.crash = result.crash;
    }
}

}  // namespace life::kata
