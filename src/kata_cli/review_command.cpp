#include <iostream>

#include "judge/judging/file_checks.hpp"
#include "judge/review/design_reader.hpp"
#include "judge/review/diagram.hpp"
#include "judge/review/review.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/judge_services.hpp"
#include "kata_native/screens/posix_terminal.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"
#include "text/escape.hpp"

namespace life::kata {
namespace {

std::string laid_out_by_graphviz(const std::string& dot, Processes& processes) {
    const TemporaryFolder folder;
    write_scratch_file(folder / "design.dot", dot);
    const ProcessResult result =
        processes.run({{"dot", "-Tsvg", "design.dot", "-o", "design.svg"}, folder.path()});
    if (!result.succeeded()) {
        throw Error(
            result.output.empty()
                ? "the picture is laid out by Graphviz's dot, which is not installed: install graphviz"
                : "Graphviz could not lay out the picture: " + result.output);
    }
    const std::string svg = read_file(folder / "design.svg");
    return svg.substr(svg.find("<svg"));
}

}  // namespace

int review_command(const Options& options) {
    KataSession session(options);
    session.open();
    const Lesson& lesson = session.lesson(session.chosen_id);
    const Sources files = session.workspace.files_of(lesson.id);
    if (const std::string problem = code_problem_in(lesson, files); !problem.empty()) {
        throw Error(problem);
    }
    JudgeServices services(session);
    Review review{.lesson = lesson.id,
                  .design = read_design(services.executor, lesson, files),
                  .forbidden = lesson.forbidden_smells()};
    if (lesson.stages.size() > 1) {
        const StageCopies copies = session.workspace.note_stage(lesson.id, 0, files);
        const Sources& before = copies.contains(1) ? copies.at(1) : lesson.starter;
        if (code_in(before) != code_in(files)) {
            review.before = read_design(services.executor, lesson, before);
        }
    }
    std::cout << review_text(review, standard_output_style());
    if (!options.output.empty()) {
        const LayOut lay_out = [&](const std::string& dot) {
            return laid_out_by_graphviz(dot, session.processes);
        };
        write_file(options.output, options.output.ends_with(".svg") ? lay_out(Diagram(review.design).as_dot())
                                                                    : review_page(review, lay_out));
        std::cout << "\nThe picture is in " << printable(options.output) << ".\n";
    }
    return 0;
}

}  // namespace life::kata
