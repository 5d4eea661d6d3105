#pragma once

#include "kata/practice/deck.hpp"
#include "kata/practice/rounds.hpp"
#include "kata/screens/desk.hpp"
#include "kata/screens/on_save.hpp"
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

    Retreat(const Lesson& lesson, const Deck& deck, const Rounds& rounds, RetreatPlan plan, Desk& desk,
            const Clock& clock);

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
    const Deck& deck_;
    const Rounds& rounds_;
    RetreatPlan plan_;
    Desk& desk_;
    const Clock& clock_;
    Round round_;
    std::optional<Verdict> verdict_;
    /// The second of the round at which the light left green.
    std::optional<std::int64_t> left_green_;
};

}  // namespace life::kata
