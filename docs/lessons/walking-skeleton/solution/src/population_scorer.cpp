#include "population_scorer.hpp"

int PopulationScorer::score(const Cells& cells) const {
    Cells live = cells;
    for (int generation = 0; generation < generations_; ++generation) {
        live = next_generation(live);
    }
    return static_cast<int>(live.size());
}
