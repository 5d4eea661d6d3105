#pragma once

#include <bitset>
#include <set>

#include "life/cell.hpp"

namespace life {

/// Decides the fate of one cell.
class Rule {
public:
    virtual ~Rule() = default;

    /// live_neighbours is from 0 to 8. The same question always gets the same answer.
    virtual State next_state(State current, int live_neighbours) const = 0;
};

/// A rule given as two lists of neighbour counts. Conway's is written B3/S23:
/// a dead cell is Born with 3 live neighbours, and a live one Survives with 2 or 3.
class BirthSurvivalRule : public Rule {
public:
    /// Throws Error if a count is not from 0 to 8.
    BirthSurvivalRule(const std::set<int>& births, const std::set<int>& survivals);

    static BirthSurvivalRule conway();

    State next_state(State current, int live_neighbours) const override;

private:
    std::bitset<9> births_;
    std::bitset<9> survivals_;
};

}  // namespace life
