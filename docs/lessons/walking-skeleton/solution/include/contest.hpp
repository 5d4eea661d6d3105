#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cells.hpp"
#include "entry.hpp"

class Scorer {
public:
    virtual ~Scorer() = default;

    /// Returns 0 or more. A higher score is better.
    virtual int score(const Cells& cells) const = 0;
};

class Announcer {
public:
    virtual ~Announcer() = default;

    virtual void scored(const std::string& name, int score) = 0;
    virtual void too_big(const std::string& name) = 0;
    virtual void won(const std::string& name) = 0;
    virtual void nobody_won() = 0;
};

/// The rules of the contest. It knows nothing of text, or of how a pattern is scored.
class Contest {
public:
    static constexpr std::size_t most_cells = 6;

    /// Both must outlive the contest.
    Contest(const Scorer& scorer, Announcer& announcer) : scorer_(scorer), announcer_(announcer) {}

    /// Announces the result of each entry, and then the winner.
    void judge(const std::vector<Entry>& entries);

private:
    const Scorer& scorer_;
    Announcer& announcer_;
};
