#pragma once

#include "contest.hpp"

/// The score is the number of live cells after some generations.
class PopulationScorer : public Scorer {
public:
    explicit PopulationScorer(int generations) : generations_(generations) {}

    int score(const Cells& cells) const override;

private:
    int generations_;
};
