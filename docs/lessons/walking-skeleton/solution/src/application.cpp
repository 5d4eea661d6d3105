#include "application.hpp"

#include "contest.hpp"
#include "entry.hpp"
#include "population_scorer.hpp"
#include "text_announcer.hpp"

void run_contest(std::istream& input, std::ostream& output) {
    constexpr int generations = 20;
    const PopulationScorer scorer(generations);
    TextAnnouncer announcer(output);
    Contest(scorer, announcer).judge(read_entries(input));
}
