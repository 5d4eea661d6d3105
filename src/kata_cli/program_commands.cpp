// Starting a program that is built on the student's code.

#include <iostream>

#include <fmt/ranges.h>

#include "judge/advice/build_advice.hpp"
#include "judge/judging/programs.hpp"
#include "judge/reporting/text_style.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/judge_services.hpp"
#include "kata_native/workspace/own_library.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

int build_and_start(KataSession& session, const BuildRequest& request, std::vector<std::string> arguments) {
    {
        JudgeServices services(session);
        const BuildResult built = build_one(services.executor, request);
        if (!built.succeeded) {
            std::cerr << wrapped_prose(
                "It does not compile yet:\n" + explain_build_failure(built.messages, request.sources).text(),
                {.width = SIZE_MAX});
            return 1;
        }
        arguments.insert(arguments.begin(), services.executor.file_of(built.program));
    }
    become(arguments);
}

}  // namespace

int run_command(const Options& options) {
    KataSession session(options);
    const Lesson& lesson = session.lesson(session.chosen_id);
    session.open();
    return build_and_start(session, program_of(lesson, session.workspace.files_of(lesson.id)), options.rest);
}

int play_command(const Options& options) {
    KataSession session(options);
    session.open();
    const Course& course = session.catalogue.course;
    const OwnLibrary own = own_library(session.workspace, session.lessons);
    std::cerr << (own.lessons.empty()
                      ? "You have not begun any of the game's classes yet, so this is built from our code.\n"
                      : formatted("Building the game on your code from {}.\n", fmt::join(own.lessons, ", ")));
    return build_and_start(session, program_around(course.library.files, own.files, course.play_program),
                           options.rest);
}

}  // namespace life::kata
