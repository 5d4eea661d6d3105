#include "judge/judging/oracle.hpp"

#include <cstdlib>

#include "judge/advice/build_advice.hpp"
#include "judge/judging/programs.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {

/// An oracle writes an input, an output and an exit status for each case, and a zero byte after each.
std::vector<Case> generated_cases_of(const Lesson& lesson, std::size_t stage, LessonExecutor& executor) {
    if (!lesson.oracle) {
        return {};
    }
    const BuildRequest request = oracle_program(lesson);
    const BuildResult built = build_one(executor, request);
    if (!built.succeeded) {
        throw Error(formatted("lesson {}: its oracle does not build: {}", lesson.id,
                              explain_build_failure(built.messages, request.sources).text()));
    }
    const RunResult run =
        executor.run({{.program = built.program, .input = formatted("{}\n", stage + 1)}}).at(0);
    const std::vector<std::string> fields = split(run.output, '\0');
    if (run.ending != Ending::exited || run.status != 0 || fields.size() % 3 != 0) {
        throw Error(
            formatted("lesson {}: its oracle does not write whole cases for stage {}, and exit with 0",
                      lesson.id, stage + 1));
    }
    std::vector<Case> cases;
    for (std::size_t at = 0; at < fields.size(); at += 3) {
        cases.push_back({generated_cases, fields[at], fields[at + 1], std::atoi(fields[at + 2].c_str())});
    }
    return cases;
}

}  // namespace life::kata
