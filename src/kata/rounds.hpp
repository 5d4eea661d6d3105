#pragma once

#include <optional>

#include "kata/lesson.hpp"

namespace life::kata {

/// A constraint for one round of a retreat.
struct Card {
    std::string id;
    std::string rule;
    std::string question;
    /// How long the light may stay away from green, or 0 for as long as it likes.
    std::int64_t seconds_to_green = 0;
};

struct Deck {
    /// The lesson that every round starts.
    std::string lesson;
    std::vector<Card> cards;
    /// For every retrospective.
    std::vector<std::string> questions;

    /// Throws Error if there is no such card.
    const Card& card(const std::string& id) const;
};

struct Round {
    int number = 0;
    std::string card{};
    std::int64_t seconds = 0;
    std::int64_t seconds_used = 0;
    /// "red", "amber" or "green", for each save.
    std::vector<std::string> lights{};
    bool is_over = false;
};

/// A folder for each round. None is ever moved, emptied or deleted, so a save that comes late still lands.
class Rounds {
public:
    explicit Rounds(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::filesystem::path folder_of(int number) const {
        return folder_ / ("round-" + std::to_string(number));
    }
    std::optional<Round> last() const;
    /// Makes the next folder, with the lesson's text and starter.
    Round begin(const Lesson& lesson, const std::string& card, std::int64_t seconds) const;
    void save(const Round& round) const;
    int next_number() const;

private:
    std::filesystem::path folder_;
};

}  // namespace life::kata
