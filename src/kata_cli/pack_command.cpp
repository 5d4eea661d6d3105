#include <iostream>

#include "classroom/archives.hpp"
#include "judge/judging/file_checks.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/kata_session.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "text/escape.hpp"

namespace life::kata {

int pack_command(const Options& options) {
    KataSession session(options);
    session.open();
    std::vector<std::string> ids = options.rest;
    for (const Lesson& lesson : session.lessons) {
        if (options.rest.empty() && lesson.kind != LessonKind::own &&
            lesson.is_begun_in(session.workspace.files_of(lesson.id))) {
            ids.push_back(lesson.id);
        }
    }
    if (ids.empty()) {
        throw Error("you have not changed any lesson yet, so there is nothing to hand in");
    }
    const std::set<std::string> passed = session.workspace.passed_among(session.lessons);
    Sources packed;
    std::string account;
    for (const std::string& id : ids) {
        const Lesson& lesson = session.lesson(id);
        const Sources files = session.workspace.files_of(lesson.id);
        if (const std::string problem = missing_file_message(lesson, files); !problem.empty()) {
            throw Error(problem);
        }
        account += lesson.id + (passed.contains(lesson.id) ? ", which passed its last check\n"
                                                           : ", which has not passed a check\n");
        for (const auto& [path, text] : files) {
            packed[lesson.id + "/" + path] = text;
            account += "  " + printable(path) + "\n";
        }
    }
    const std::string file = options.output.empty() ? "submission.zip" : options.output;
    write_file(file, classroom::zip_of(packed));
    std::cout << "Hand in " << printable(file) << ". It holds:\n" << account;
    return 0;
}

}  // namespace life::kata
