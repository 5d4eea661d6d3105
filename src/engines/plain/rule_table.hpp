#pragma once

#include <array>

#include "life/rule.hpp"

namespace life {

/// A rule's answers to its 18 questions, asked once, so that an engine pays no virtual call for a cell.
class RuleTable final : public Rule {
public:
    explicit RuleTable(const Rule& rule) {
        for (std::size_t count = 0; count <= 8; ++count) {
            answers_[count] = rule.next_state(State::dead, static_cast<int>(count)) == State::alive;
            answers_[9 + count] = rule.next_state(State::alive, static_cast<int>(count)) == State::alive;
        }
    }

    bool lives(bool is_alive, int neighbours) const {
        return answers_[(is_alive ? 9U : 0U) + static_cast<std::size_t>(neighbours)];
    }

    State next_state(State current, int live_neighbours) const override {
        return lives(current == State::alive, live_neighbours) ? State::alive : State::dead;
    }

private:
    std::array<bool, 18> answers_{};
};

}  // namespace life
