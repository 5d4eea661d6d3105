#pragma once

#include <cstdint>

namespace life {

/// The numbers from first to last, with both included. 1 <= first <= last <= 1,000,000.
struct Range {
    int first;
    int last;
};

/// Whether the player who moves first from (a, b) can force a win. Both must be from 1 to 1,000,000.
bool first_player_wins(int a, int b);

/// How many pairs, of one number from each range, the first player wins.
std::int64_t count_wins(Range a, Range b);

}  // namespace life
