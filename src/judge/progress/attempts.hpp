#pragma once

#include "judge/progress/history.hpp"

namespace life::kata {

struct Save {
    CheckRecord check;
    /// On how test-first it was, or "".
    std::string remark{};
};

/// A lesson's checks from one `again` to the next.
struct Attempt {
    std::vector<Save> saves{};
    /// From a failing test to green.
    std::size_t cycles = 0;
    /// In seconds. None if the times were not kept.
    std::optional<std::int64_t> longest_away_from_green{};
    /// Of the changes that added behaviour, those that had a failing test before them.
    Tally test_first{};
};

/// In order. An attempt that has no checks is left out.
std::vector<Attempt> attempts_at(const Lesson& lesson, const History& history);

}  // namespace life::kata
