#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/course/lesson.hpp"

namespace life::kata {

/// A constraint for one round of a retreat.
struct Card {
    std::string id;
    std::string rule;
    std::string question;
    /// How long the light may stay away from green, or 0 for as long as it likes.
    std::int64_t seconds_to_green = 0;
};

struct RetreatCards {
    /// The lesson that every round starts.
    std::string lesson;
    std::vector<Card> all;
    /// For every retrospective.
    std::vector<std::string> questions;

    /// Throws Error if there is no such card.
    const Card& card(const std::string& id) const;
    /// The chosen one, or if that is "" the one whose turn it is. Rounds are counted from 1.
    const Card& for_round(int number, const std::string& chosen) const;
};

/// Throws Error, with the name, the place and the cause.
RetreatCards read_retreat_cards(const std::string& toml, const std::string& name);

/// The lesson with only its task. Its text stops at the first heading that would give a design away.
Lesson for_a_round(Lesson lesson);

}  // namespace life::kata
