// Starting a program that is built on the student's code.

#include <iostream>

#include <fmt/ranges.h>

#include "kata/coaching/look.hpp"
#include "kata/compiling/diagnostics.hpp"
#include "kata/judging/test_checks.hpp"
#include "kata/workspace/own_library.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/workshop.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

/// With no `main`, the code is a whole program.
int build_and_start(Study& study, const Sources& code, const std::optional<std::string>& main,
                    std::vector<std::string> arguments) {
    try {
        Workshop workshop(study);
        const Built program =
            main ? workshop.builder.program(overlaid(study.course.library, code), units_under(code, "src/"),
                                            *main)
                 : workshop.builder.program(code, units_under(code, "src/"), Flavour::optimised);
        arguments.insert(arguments.begin(), program.file.string());
    } catch (const BuildFailure& failure) {
        std::cerr << paragraphs("It does not compile yet:\n" + explain_build_failure(failure.what()),
                                {.width = SIZE_MAX});
        return 1;
    }
    become(arguments);
}

}  // namespace

int run_command(const Options& options) {
    Study study(options);
    const Lesson& lesson = study.lesson(options.id);
    study.open();
    const Sources files = study.workspace.files_of(lesson.id);
    if (const std::string problem = lesson.program || lesson.is_open ? missing_file_message(lesson, files)
                                                                     : lesson.id + " has no program to run";
        !problem.empty()) {
        throw Error(problem);
    }
    return build_and_start(study, code_in(files), lesson.program, options.rest);
}

int play_command(const Options& options) {
    Study study(options);
    study.open();
    const OwnLibrary own = own_library(study.workspace, study.lessons);
    std::cerr << (own.lessons.empty()
                      ? "You have not begun any of the game's classes yet, so this is built from ours.\n"
                      : formatted("Building the game on your code from {}.\n", fmt::join(own.lessons, ", ")));
    return build_and_start(study, own.files, study.course.play_program, options.rest);
}

}  // namespace life::kata
