#include <algorithm>
#include <cmath>

#include "kata_cli/commands.hpp"
#include "kata_cli/judge_services.hpp"
#include "kata_native/practice/retreat.hpp"
#include "kata_native/practice/spar.hpp"
#include "kata_native/screens/posix_terminal.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "system/system_clock.hpp"

namespace life::kata {

int spar_command(const Options& options) {
    KataSession session(options);
    const auto has_a_search = [](const Lesson& lesson) { return lesson.spar.has_value(); };
    const Lesson& lesson = options.id.empty() ? *std::ranges::find_if(session.lessons, has_a_search)
                                              : session.lesson(options.id);
    check_has_answers(lesson);
    if (lesson.is_open) {
        throw Error(lesson.id + " is an open lesson, and has no wrong code to spar with: choose another");
    }
    session.set_up(false);
    JudgeServices services(session);
    SparringPartner partner(services.judge, services.executor);
    PosixTerminal terminal;
    OnSave<Reply> replies([&] { return under(session.workspace.files_of(lesson.id), "test/"); },
                          [&](const Sources& files) { return partner.reply_to(lesson, files); },
                          [&](bool is_cancelled) { session.processes.set_cancelled(is_cancelled); });
    spar(std::filesystem::proximate(session.workspace.root() / lesson.id / lesson.test_file), replies,
         terminal);
    return 0;
}

int retreat_command(const Options& options) {
    KataSession session(options);
    const std::filesystem::path cards_file = session.catalogue.course.folder / "retreat.toml";
    const RetreatCards cards = read_retreat_cards(read_file(cards_file), cards_file);
    const Lesson& lesson = session.lesson(cards.lesson);
    const RetreatPlan plan{std::llround(60 * options.minutes), std::llround(60 * options.swap_minutes),
                           options.card.empty() ? "" : cards.card(options.card).id};
    session.set_up(false);
    JudgeServices services(session);
    const Rounds rounds(session.workspace.root() / "retreat");
    const SystemClock clock;
    PosixTerminal terminal;
    Retreat(lesson, cards, rounds, plan, terminal, clock)
        .run(
            [&](const Sources& files) {
                return services.judge.judge(lesson, files, {.diagnoses_crashes = false});
            },
            [&](bool is_cancelled) { session.processes.set_cancelled(is_cancelled); });
    return 0;
}

}  // namespace life::kata
