#include "life/number_game.hpp"

#include <algorithm>
#include <cstdint>

namespace life {

bool first_player_wins(int a, int b) {
    // Write a failing test first.
    return false;
}

std::int64_t count_wins(Range a, Range b) {
    return 0;
}

}  // namespace life
