#pragma once

#include "judge/practice/retreat_cards.hpp"
#include "kata_files/rounds.hpp"
#include "kata_native/screens/on_save.hpp"
#include "kata_native/screens/watch_terminal.hpp"
#include "life/clock.hpp"

namespace life::kata {

struct RetreatPlan {
    std::int64_t round_seconds;
    /// 0 for no bell.
    std::int64_t swap_seconds;
    /// For the first new round. Otherwise the cards come in order.
    std::string card{};
};

/// Timed rounds of one lesson, each from nothing and under a constraint.
class Retreat {
public:
    using Check = std::function<Verdict(const Sources&)>;

    Retreat(const Lesson& lesson, const RetreatCards& cards, const Rounds& rounds, RetreatPlan plan,
            WatchTerminal& terminal, const Clock& clock);

    /// Goes on with a round that is not over, or else begins one. Returns on 'q', or when a round and the
    /// input have both ended.
    void run(const Check& check, const SetCancelled& set_cancelled);

private:
    void begin_round();
    /// False if the pair quit.
    bool play_round(OnSave<Verdict>& verdicts);
    void note(std::optional<Verdict> verdict);
    void pass_time(std::int64_t seconds_used);
    bool is_overdue() const;
    std::string round_page(bool is_checking) const;
    std::string retrospective() const;
    std::string lights() const;

    const Lesson& lesson_;
    const RetreatCards& cards_;
    const Rounds& rounds_;
    RetreatPlan plan_;
    WatchTerminal& terminal_;
    const Clock& clock_;
    Round round_;
    std::optional<Verdict> verdict_;
    /// The second of the round at which the light left green.
    std::optional<std::int64_t> left_green_;
};

}  // namespace life::kata
