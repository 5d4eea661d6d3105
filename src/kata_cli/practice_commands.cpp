#include <algorithm>
#include <cmath>

#include "kata/practice/retreat.hpp"
#include "kata/practice/spar.hpp"
#include "kata/screens/terminal_desk.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/workshop.hpp"
#include "life/error.hpp"
#include "system/system_clock.hpp"

namespace life::kata {

int spar_command(const Options& options) {
    Study study(options);
    const auto has_a_search = [](const Lesson& lesson) { return lesson.spar.has_value(); };
    const Lesson& lesson =
        options.id.empty() ? *std::ranges::find_if(study.lessons, has_a_search) : study.lesson(options.id);
    check_has_answers(lesson);
    if (lesson.is_open) {
        throw Error(lesson.id + " is an open lesson, and has no wrong code to spar with: choose another");
    }
    study.set_up(false);
    Workshop workshop(study);
    Partner partner(workshop.builder, workshop.runner);
    TerminalDesk desk;
    OnSave<Reply> replies([&] { return under(study.workspace.files_of(lesson.id), "test/"); },
                          [&](const Sources& files) { return partner.reply_to(lesson, files); },
                          [&](bool is_cancelled) { study.processes.set_cancelled(is_cancelled); });
    spar(std::filesystem::proximate(study.workspace.root() / lesson.id / lesson.test_file), replies, desk);
    return 0;
}

int retreat_command(const Options& options) {
    Study study(options);
    const Deck deck = load_deck(study.course.folder / "retreat.toml");
    const Lesson& lesson = study.lesson(deck.lesson);
    const RetreatPlan plan{std::llround(60 * options.minutes), std::llround(60 * options.swap_minutes),
                           options.card.empty() ? "" : deck.card(options.card).id};
    study.set_up(false);
    Workshop workshop(study);
    const Rounds rounds(study.workspace.root() / "retreat");
    const SystemClock clock;
    TerminalDesk desk;
    Retreat(lesson, deck, rounds, plan, desk, clock)
        .run([&](const Sources& files) { return workshop.judge.judge(lesson, files); },
             [&](bool is_cancelled) { study.processes.set_cancelled(is_cancelled); });
    return 0;
}

}  // namespace life::kata
