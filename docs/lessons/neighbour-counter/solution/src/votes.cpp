#include "life/votes.hpp"

#include <set>

namespace life {
namespace {

bool is_elected(int count, bool is_alive) {
    return count == 3 || (count == 2 && is_alive);
}

}  // namespace

Votes count_votes(const Cells& live) {
    const std::set<Position> voters(live.begin(), live.end());
    Votes votes;
    for (const Position& voter : voters) {
        for (const Position& neighbour : voter.neighbours()) {
            ++votes[neighbour];
        }
    }
    return votes;
}

Cells next_generation(const Cells& live) {
    const std::set<Position> alive(live.begin(), live.end());
    Cells next;
    for (const auto& [position, count] : count_votes(live)) {
        if (is_elected(count, alive.contains(position))) {
            next.push_back(position);
        }
    }
    return next;
}

}  // namespace life
