#include "kata_native/practice/retreat.hpp"

#include <algorithm>
#include <utility>

#include "judge/advice/coach.hpp"
#include "kata_files/folders.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

constexpr std::chrono::milliseconds key_timeout(50);

}  // namespace

Retreat::Retreat(const Lesson& lesson, const RetreatCards& cards, const Rounds& rounds, RetreatPlan plan,
                 WatchTerminal& terminal, const Clock& clock)
    : lesson_(lesson),
      cards_(cards),
      rounds_(rounds),
      plan_(std::move(plan)),
      terminal_(terminal),
      clock_(clock) {}

void Retreat::run(const Check& check, const SetCancelled& set_cancelled) {
    round_ = rounds_.last().value_or(Round{.is_over = true});
    for (int key = 'n'; key != 'q' && key != WatchTerminal::end_of_input;
         key = terminal_.wait_for_key(key_timeout).value_or(0)) {
        if (key != 'n') {
            continue;
        }
        if (round_.is_over) {
            begin_round();
        }
        OnSave<Verdict> verdicts([this] { return read_sources(rounds_.folder_of(round_.number)); }, check,
                                 set_cancelled);
        if (!play_round(verdicts)) {
            return;
        }
        terminal_.ring_bell();
        terminal_.show(retrospective());
    }
}

void Retreat::begin_round() {
    const Card& card = cards_.for_round(rounds_.next_number(), std::exchange(plan_.card, ""));
    round_ = rounds_.begin(lesson_, card.id, plan_.round_seconds);
    verdict_.reset();
    left_green_.reset();
}

bool Retreat::play_round(OnSave<Verdict>& verdicts) {
    const auto start = clock_.now() - std::chrono::seconds(round_.seconds_used);
    std::string shown;
    int key = 0;
    while (key != 'e' && key != 'q' && round_.seconds_used < round_.seconds) {
        verdicts.poll();
        note(verdicts.take());
        if (const std::string page = round_page(verdicts.is_working()); page != shown) {
            shown.empty() ? terminal_.show(page) : terminal_.show_meanwhile(page);
            shown = page;
        }
        key = terminal_.wait_for_key(key_timeout).value_or(0);
        pass_time(std::chrono::duration_cast<std::chrono::seconds>(clock_.now() - start).count());
    }
    round_.is_over = key != 'q';
    if (round_.is_over) {  // A save in the last moment gets its light too.
        verdicts.poll();
        note(verdicts.take(true));
    }
    rounds_.save(round_);
    return round_.is_over;
}

void Retreat::note(std::optional<Verdict> verdict) {
    if (!verdict) {
        return;
    }
    if (verdict_) {  // The first verdict is on the files as they were found, and is no save.
        round_.lights.push_back(name_of(verdict->light()));
        rounds_.save(round_);
        left_green_ = verdict->light() == Light::green
                          ? std::nullopt
                          : std::optional(left_green_.value_or(round_.seconds_used));
    }
    verdict_ = std::move(verdict);
}

void Retreat::pass_time(std::int64_t seconds_used) {
    const bool was_overdue = is_overdue();
    const std::int64_t before = std::exchange(round_.seconds_used, std::min(seconds_used, round_.seconds));
    const auto has_passed = [&](std::int64_t period) {
        return period > 0 && before / period != round_.seconds_used / period;
    };
    if ((has_passed(plan_.swap_seconds) && round_.seconds_used < round_.seconds) ||
        (is_overdue() && !was_overdue)) {
        terminal_.ring_bell();
    }
    if (has_passed(5)) {
        rounds_.save(round_);
    }
}

bool Retreat::is_overdue() const {
    const std::int64_t limit = cards_.card(round_.card).seconds_to_green;
    return limit > 0 && left_green_ && round_.seconds_used - *left_green_ >= limit;
}

std::string Retreat::lights() const {
    std::string row;
    for (const std::string& name : round_.lights) {
        const Light light = name == "red" ? Light::red : name == "amber" ? Light::amber : Light::green;
        row += light_letter(light, terminal_.style());
    }
    return row;
}

std::string Retreat::round_page(bool is_checking) const {
    const TextStyle style = terminal_.style();
    const Card& card = cards_.card(round_.card);
    const std::int64_t left = round_.seconds - round_.seconds_used;
    std::string page =
        formatted("Round {}: {}:{:02} left. Work in {}, where README.md has the task.\n\nCard: {}. {}\n\n",
                  round_.number, left / 60, left % 60,
                  std::filesystem::proximate(rounds_.folder_of(round_.number)).string(), card.id, card.rule);
    if (plan_.swap_seconds > 0 && round_.seconds_used >= plan_.swap_seconds &&
        round_.seconds_used % plan_.swap_seconds < 15) {
        page += "SWAP: the other person types now.\n\n";
    }
    page += is_overdue() ? "TIME: undo to your last green, and take a smaller step.\n\n" : "";
    page = wrapped_prose(page, style);
    if (is_checking || !verdict_) {
        page += "Checking...\n";
    } else {
        page += formatted("{}  {} of {} tests pass\n", light_badge(verdict_->light(), style),
                          verdict_->own.passed(), verdict_->own.tests.size());
        const TestResult* test = verdict_->own.first_not_passed();
        page += quoted_lines(test != nullptr
                                 ? describe(*test) + "\n" + test->detail
                                 : verdict_->file_problem +
                                       explain_errors(verdict_->build_errors, lesson_, *verdict_).text());
    }
    return page + "\n" + lights() + "\nSave to check.  e end the round  q quit, and go on later\n";
}

std::string Retreat::retrospective() const {
    const auto count = [&](const char* name) { return std::ranges::count(round_.lights, name); };
    std::string questions = "  - " + cards_.card(round_.card).question + "\n";
    for (const std::string& question : cards_.questions) {
        questions += "  - " + question + "\n";
    }
    return wrapped_prose(formatted("Round {} is over. Its code is saved in {}.\n\n", round_.number,
                                   std::filesystem::proximate(rounds_.folder_of(round_.number)).string()),
                         terminal_.style()) +
           formatted(
               "{}\n{} red, {} amber, {} green\n\nTalk it over:\n{}\nn next round, from scratch  q quit\n",
               lights(), count("red"), count("amber"), count("green"), questions);
}

}  // namespace life::kata
